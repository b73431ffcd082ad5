/*
 * Numbers, sizes, cells and windows as users write them. Any number may be written 2^k.
 * `what` names the value in the error.
 */
#ifndef PARSE_H
#define PARSE_H

#include "base/error.h"
#include "base/text.h"
#include "board.h"

bool parse_number(Span text, const char *what, uint64_t least, uint64_t most, uint64_t *number,
                  Error *error);

/* "8" or "5x8". */
bool parse_size(Span text, const char *what, Size *size, Error *error);

/* "ROW,COL", or the two apart, counted from `base`. The cell is counted from 0. */
bool parse_cell(Span text, const char *what, unsigned base, Cell *cell, Error *error);
bool parse_row_col(Span row, Span col, const char *what, unsigned base, Cell *cell, Error *error);

/* "ROW,COL,SIZE". */
bool parse_window(Span text, unsigned base, Window *window, Error *error);

/* Fails if the hole is off the board. */
bool check_hole(Cell hole, Size size, unsigned base, Error *error);

/* Fails if a board of this size is too large to be held whole. */
bool check_held(Size size, Error *error);

#endif
