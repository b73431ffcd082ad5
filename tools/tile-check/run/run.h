/*
 * --run: tests programs, not their output.
 *
 * For each program, probe.h finds how it takes its input, grade.h runs it on the cases of cases.h,
 * and report.h or outcome.h prints the result. process.h keeps a program within its limits.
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
