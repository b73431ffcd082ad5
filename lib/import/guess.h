/*
 * --guess: one look at the input, to find the options with which it is one answer to one question.
 * It goes by the shape and the range of what it sees, and never by whether that is a right tiling.
 */
#ifndef GUESS_H
#define GUESS_H

#include "options.h"
#include "tile/base/input.h"

/* The input stays where it is, and gets any error. `boards` is set to how many the text has. */
ReadOptions guess_options(Input *input, const ReadOptions *given, uint64_t *boards);

#endif
