/* The tiles that a text lists, as three places each, before any board is there to put them on. */
#ifndef LISTED_H
#define LISTED_H

#include "layout/numbers.h"
#include "options.h"

typedef struct {
    int64_t row, col; /* as written */
} Place;

typedef struct {
    Place places[3];
    uint64_t line;
    bool has_no_shape; /* a corner's shape is not from 1 to 4; it is then in places[0].row */
} ListedTile;

typedef struct {
    void (*take)(void *context, const ListedTile *tile);
    void *context;
    bool
        lenient; /* pass over a line with the wrong count of numbers, which is otherwise an error */
} TileSink;

/* How a list spreads a tile over lines: the count of numbers on each, as a bit. */
enum { CELL_LINES = 1 << 2, CORNER_LINES = 1 << 3, TILE_LINES = 1 << 6 | 1 << 7 };

/* Reads the whole input as FROM_LIST or FROM_CORNERS. Returns one of the above, or 0 if no tile. */
unsigned listed_read(Input *input, const ReadOptions *options, Hints *hints, TileSink sink);

/* What is wrong with these three cells as a tile, or NULL. */
const char *listed_misshape(const Place places[3]);

/* The format in which the line is a tile that some board could have, or FROM_AUTO. Sets `tile`. */
From listed_format(Span line, ListedTile *tile);

/* A sentence that names the option for this format of list; NULL for any other. */
const char *listed_advice(From from);

#endif
