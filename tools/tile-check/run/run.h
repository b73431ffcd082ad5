/*
 * --run: tests programs, not their output.
 *
 *   learn    probe.h finds which form.h of input a program takes, and habits.h how it answers
 *   grade    grade.h runs it on the cases.h, in that light, and branch.h compares its failures
 *   report   report.h writes the outcome.h for the author, and record.h for scripts
 *
 * program.h puts one case and reads the answer, and process.h keeps a run within its limits.
 */
#ifndef RUN_H
#define RUN_H

#include "cases.h"
#include "program.h"

typedef enum { PRINT_TEXT, PRINT_JSON, PRINT_TSV, PRINT_NOTHING } Format;

typedef struct {
    Program program; /* as the options describe it, with no file yet */
    Sides sides;
    size_t jobs;
    Format format;
    uint64_t most_faults;
    const char *more_options; /* as in outcome.h */
} Run;

/* Tests each file, or the command alone if there is none. Returns the highest status. */
Status run_programs(const Run *run, char **files);

#endif
