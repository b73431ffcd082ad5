/* The tiles that a text lists, as three places each, before any board is there to put them on. */
#ifndef LISTED_H
#define LISTED_H

#include "tileline.h"

typedef struct {
    void (*take)(void *context, const ListedTile *tile);
    void *context;
    bool lenient; /* a line with the wrong count of numbers is passed over, and is no error */
} TileSink;

/* How a list spreads a tile over lines: the count of numbers on each, as a bit. */
enum { CELL_LINES = 1 << 2, CORNER_LINES = 1 << 3, TILE_LINES = 1 << 6 | 1 << 7 };

/* Reads the whole input as FROM_LIST or FROM_CORNERS. Returns one of the above, or 0 if no tile. */
unsigned listed_read(Input *input, const ReadOptions *options, Hints *hints, TileSink sink);

/* A sentence that names the option for this format of list; NULL for any other. */
const char *listed_advice(From from);

#endif
