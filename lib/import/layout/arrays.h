/*
 * Printed arrays, as a line for each row. Languages wrap a long row over several lines, or put all
 * the rows on one.
 */
#ifndef ARRAYS_H
#define ARRAYS_H

#include "clean.h"
#include "tile/base/input.h"

/* If `line` ends inside a row, appends the rest of that row from the input. */
void array_join_wrapped(Buffer *line, Input *input);

/* Items in round or angle brackets, with no other such inside. */
typedef struct {
    size_t open, close; /* the places of the brackets */
    size_t items;       /* 0 if there is no tuple */
    bool is_alone;      /* no text stands before it */
} Tuple;

Tuple tuple_at_end(Span line);

/* Whether the line opens an array of arrays, so that several rows may share it. */
bool array_is_nested(Span line);

/* The length of the first row on such a line. `closes` is set if the whole array ends with it. */
size_t array_row_length(Span line, bool nested, bool *closes);

/* Returns how many square brackets are open at the line's first cell, and updates `open`. */
size_t array_depth(size_t *open, Span line);

enum { DEEPEST_ARRAY = 8 }; /* deeper ones are not compared */

/* Where a walk through nested arrays has got to. It starts zeroed. */
typedef struct {
    size_t depth, numbers;
    size_t numbers_before[DEEPEST_ARRAY]; /* the opening of each array that is open */
    size_t wanted[DEEPEST_ARRAY];         /* how many it should hold, if it has a neighbour; or 0 */
    size_t closed;                        /* how many an array holds that has just closed, or 0 */
} Nesting;

/*
 * Walks a further line of a tile list. False if two arrays side by side hold different counts of
 * numbers, or if the line `has_tiles` and an array on it holds more than a cell and less than a
 * tile.
 */
bool arrays_are_even(Nesting *nesting, Span line, bool has_tiles);

#endif
