/*
 * The report on one program, as its author would want it, in the parts in which it
 * becomes known.
 */
#ifndef REPORT_H
#define REPORT_H

#include "phrases.h"

/* The line for the size of case `first`, and the smallest failure or wrong board if it is there. */
void report_size(FILE *out, const Test *test, size_t first);

/* What is left to say, or why no case was run, and the last line. */
void report_end(FILE *out, const Test *test);

/* What was done of the size of case `first`, and a last line that gives no verdict. */
void report_interrupt(FILE *out, const Test *test, size_t first);

#endif
