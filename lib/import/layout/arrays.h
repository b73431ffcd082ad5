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

/* Gives a line that is one tuple of four or more the brackets of a list. "(2, 3)" is a place. */
void array_bracket_tuple(Buffer *line);

/* Whether the line opens an array of arrays, so that several rows may share it. */
bool array_is_nested(Span line);

/* The length of the first row on such a line. `closes` is set if the whole array ends with it. */
size_t array_row_length(Span line, bool nested, bool *closes);

/* Returns how many square brackets are open at the line's first cell, and updates `open`. */
size_t array_depth(size_t *open, Span line);

enum { DEEPEST_ARRAY = 8 }; /* deeper ones are not compared */

/* Where a walk through nested arrays has got to. It starts zeroed. */
typedef struct {
    size_t depth, commas;
    size_t commas_before[DEEPEST_ARRAY]; /* the opening of each array that is open */
    size_t wanted[DEEPEST_ARRAY];        /* its length, if it follows another array; or 0 */
    size_t closed;                       /* the length of an array that has just closed, or 0 */
    bool after_comma;
} Nesting;

/* Walks a further line. False if two arrays with only a comma between them differ in length. */
bool arrays_are_even(Nesting *nesting, Span line);

#endif
