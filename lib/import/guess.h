/*
 * --guess: what a text's lines of numbers are, if they list tiles. It goes by their shape and
 * range, and never by whether they would make a right tiling.
 */
#ifndef GUESS_H
#define GUESS_H

#include "options.h"
#include "tile/base/input.h"

typedef struct {
    From from; /* FROM_LIST, FROM_CORNERS, or FROM_AUTO if the text lists no tiles */
    unsigned base;
    Size size;
    unsigned widths; /* a bit for each width that the list has if it is mistaken for a grid */
} ListGuess;

/* Reads the input, which is kept, and rewinds it. */
ListGuess guess_list(Input *input, const ReadOptions *options);

#endif
