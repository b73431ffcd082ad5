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

#endif
