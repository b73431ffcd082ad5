/* Exercises: which form their input files have, and what their answers must look like. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "../check.h"
#include "task.h"

typedef struct Problem Problem;

typedef struct {
    const Problem *problem;
    const char *input; /* --input, in place of the problem's own form of task; or NULL */
    Tasks tasks;
} Exercise;

/* Ends the tool if there is no such problem. */
const Problem *problem_named(const char *name);

/* Reads the exercise's tasks from its input file. `options` are the user's. */
bool exercise_read(Exercise *exercise, Input *input, const ReadOptions *options);

/* Checks the answers in a file. The problem adds to the user's `options` and `rules`. */
Status check_answers(const Exercise *exercise, const char *path, ReadOptions options, Rules rules,
                     Printer *printer);

#endif
