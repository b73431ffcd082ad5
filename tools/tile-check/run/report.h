/* The report on one program, as its author would want it. It is written as it becomes known. */
#ifndef REPORT_H
#define REPORT_H

#include "outcome.h"

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    FILE *out;
    const Outcome *outcome;

    size_t reported; /* cases */
    bool has_shown_failure;
} Report;

/* The line for the next size, and the smallest failure if it is there. */
void report_size(Report *report);

/* The last line, after why no case was run if none was. */
void report_end(Report *report);

/* What was done of the present size, and a last line that gives no verdict. */
void report_interrupt(Report *report);

#endif
