/* One line of a list, taken by itself: which of its numbers are a tile, if any are. */
#ifndef TILELINE_H
#define TILELINE_H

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

/* From the numbers ROW COL ROW COL ROW COL, and from ROW COL SHAPE. */
ListedTile tile_of_six(const int64_t *value, uint64_t line);
ListedTile tile_of_corner(const int64_t *value, uint64_t line);

/* Whether the two share a side. */
bool places_touch(Place a, Place b);

/* What is wrong with these three cells as a tile, or NULL. */
const char *listed_misshape(const Place places[3]);

/* The format in which the line is a tile that some board could have, or FROM_AUTO. Sets `tile`. */
From listed_format(Span line, ListedTile *tile);

/* "0.0 0.1 1.0" is a tile in points, and "0.0 0.0 0.0 1.0 1.0 0.0" the same in floating point. */
void scan_tile(Numbers *numbers, Span line);

/* Rescans the line of the first tile without its prompt. Short lines are still held against all. */
Span scan_first_tile(Numbers *numbers, Span line);

/* Rescans the line without its prompt, if that leaves a tile. Returns whether it does. */
bool scan_corner_after_prompt(Numbers *numbers, Span line);

/* Whether several tiles may share the line: it is an array, or a tuple or a set of tuples. */
bool is_array(Span line);

/* Whether a line above the tiles, which has these numbers, is text all the same. */
bool is_prose(const Numbers *numbers, Span line);

#endif
