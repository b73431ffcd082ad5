/*
 * --run: tests programs, not their output. Data goes one way through these values, each made once:
 *
 *   samples.h   every run that is made to learn the program
 *      |
 *   profile.h   what the samples show: what it ignores, how it prints (with margins.h), and what
 *      |        its labels mean
 *   results.h   one result for each of the cases.h, judged in the light of the profile;
 *      |        branch.h gathers what the wrong boards have in common
 *   test.h      the three together: the program's status, and the claims that no run refutes
 *      |
 *   report.h    the text for the author, and record.h the fields for scripts; these two, and the
 *               phrases.h that they share, put a test into words
 *
 * probe.h makes the samples, and decides the form of input as it goes. For that it asks profile.h
 * how far the samples so far follow what was sent, which is the one step back in the picture.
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

typedef enum { PRINT_TEXT, PRINT_JSON, PRINT_TSV, PRINT_NOTHING } PrintMode;

/* What the options ask for. */
typedef struct {
    Program program; /* with no file yet */
    Sides sides;
    size_t jobs;
    PrintMode format;
} Suite;

/* Tests each file, or the command alone if there is none. Returns the highest status. */
Status run_programs(const Suite *suite, char **files);

#endif
