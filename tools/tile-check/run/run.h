/*
 * --run: tests programs, not their output. Data goes one way through four values, each made once:
 *
 *   samples.h   every run that is made to learn the program; probe.h decides which to make
 *      |
 *   profile.h   what the samples show: its form of input, what it ignores, how it prints,
 *      |        and what its labels mean
 *   results.h   one result for each of the cases.h, judged once, in the light of the profile;
 *      |        branch.h gathers what the wrong boards have in common
 *      |
 *   report.h    the text for the author, and record.h the fields for scripts; only these two, and
 *               the phrases.h that they share, make words
 *
 * Samples and cases are put to the program in the same way. form.h turns a request into a command
 * and an input, shell.h starts that, process.h keeps the run within its limits, and answer.h reads
 * what it printed.
 *
 * A run has an ending, a board has a verdict, a case has a result, and a program has a score.
 */
#ifndef RUN_H
#define RUN_H

#include "cases.h"
#include "form.h"

typedef enum { PRINT_TEXT, PRINT_JSON, PRINT_TSV, PRINT_NOTHING } Format;

/* What the options ask for. */
typedef struct {
    Program program; /* with no file yet */
    Sides sides;
    size_t jobs;
    Format format;
} Suite;

/* Tests each file, or the command alone if there is none. Returns the highest status. */
Status run_programs(const Suite *suite, char **files);

#endif
