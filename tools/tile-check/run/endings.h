/* How runs end, in words; and the different ways in which many runs without a board did. */
#ifndef ENDINGS_H
#define ENDINGS_H

#include "process.h"

/* Appends a sentence on how it ended, and returns the name of that kind of ending. */
const char *ending_in_words(Buffer *out, const Result *result);

/* Runs end in the same way if they have the same status and print the same letters. */
typedef struct {
    Result result;         /* of the first such run */
    Buffer command, input; /* what that run got; the command only if it has arguments of ours */
    Buffer letters;
    size_t output_letters, runs, order;
} Way;

/* It starts zeroed. */
typedef struct {
    Way *at;
    size_t count, capacity, runs;
} Ways;

/* Takes over what `run` holds. Its `result`, `command` and `input` are set. */
void ways_add(Ways *ways, Way run);

/*
 * Puts first the way that says most about the program: the one in which it printed most, and then
 * the rarest, since the commonest error is usually one that our own input caused.
 */
void ways_sort(Ways *ways);
void ways_free(Ways *ways);

#endif
