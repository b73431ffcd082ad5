/* Exercises: how their input files set tasks, and what their answers must look like. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "../check.h"
#include "read/request.h"

typedef struct Problem Problem;

typedef struct {
    const Problem *problem;
    Request *at;
    size_t count, capacity;
} Tasks;

/* Ends the tool if there is no such problem. */
const Problem *problem_named(const char *name);

/* Reads an exercise's input file. `from` is the user's format for the answers. */
bool tasks_read(Tasks *tasks, Input *input, From from);

/*
 * Checks the answers in a file. `options` and `rules` are the user's, and the problem adds
 * to them.
 */
Status check_answers(const Tasks *tasks, const char *path, ReadOptions options, LabelRules rules,
                     Printer *printer);

#endif
