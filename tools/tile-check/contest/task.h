/* An exercise's input file: the sizes and holes that its answers must have. */
#ifndef TASK_H
#define TASK_H

#include "import/expected.h"
#include "import/request.h"

typedef struct {
    Request request;
    ToldHole told;
    bool any_hole; /* the file does not say where it is */
} Task;

typedef struct {
    Task *at;
    size_t count, capacity;
} Tasks;

/* Each reads a whole file, and on failure leaves the error in words->input. */

/* SIZE ROW COL, from 0, until a SIZE of 0. */
bool tasks_read_classic(Tasks *tasks, Words *words);

/* A count, and that many ROWS COLS. */
bool tasks_read_rectangles(Tasks *tasks, Words *words);

/*
 * As template.h describes. What follows {count} comes that many times. With no {count}, the text
 * comes once, or if `repeats`, until the file ends or a size is 0.
 */
bool tasks_read_template(Tasks *tasks, Words *words, const char *text, unsigned base, bool repeats);

#endif
