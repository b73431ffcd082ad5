/*
 * Finds the tiles of a board while its rows stream past.
 *
 * A piece is a tile exactly when it has a cell with two joins at a right angle, and both lead to
 * cells with no other join. That can be seen within a few rows, so the sweep holds four: the one
 * that it hands out, one above, and two below.
 */
#ifndef SWEEP_H
#define SWEEP_H

#include "source.h"

typedef struct {
    Source *source;
    Row ring[4];
    uint64_t read, given; /* rows */
    bool ended;
} Sweep;

/* Starts the board that `source` has just moved to. Returns `sweep`, which is zeroed or used. */
Sweep *sweep_start(Sweep *sweep, Source *source);

/* The next row, valid with its neighbours until the next call. NULL at the end or on an error. */
const Row *sweep_next(Sweep *sweep);

void sweep_free(Sweep *sweep);

#endif
