/*
 * The lines of text that a program prints above and below its board.
 *
 * A small board is easy to misread: a title, a line of totals or the column numbers look like its
 * rows. A large board cannot be mistaken for text. So one of those shows how many lines are text,
 * and a second one how that count grows with the side, as it does if the empty board comes first.
 *
 *     16x16, 35 lines      8x8, 19 lines       so a 2x2 has 7 lines
 *      18 above             10 above             4 above
 *      16 rows               8 rows              2 rows
 *       1 below              1 below             1 below
 *
 * Output with one line more or less than that keeps all its text. So a surplus row is not taken for
 * a margin, and nor does a margin stand in for a missing row.
 */
#ifndef MARGINS_H
#define MARGINS_H

#include "import/buffer.h"

/* A count of lines: so many for each row of the board, and some more, which may be negative. */
typedef struct {
    int64_t per_row, fixed;
} LineCount;

/* Zeroed, there are no margins. */
typedef struct {
    LineCount above, board, below;
} Margins;

/* Where a large board stands in a program's output. Lines count from 1. */
typedef struct {
    Span output;
    uint64_t side, rows; /* as it should be, and as it is */
    uint64_t first_line, last_line;
} Placing;

/* `half` is the output for a board of half that side, and empty if there is none. */
Margins margins_of(Placing large, Span half);

/* Empties the margins' lines, so that messages still number the others rightly. */
void margins_blank(Margins margins, uint64_t side, Buffer *output);

/* The text from the start of a line on, counting from 1. */
Span text_from_line(Span text, uint64_t line);

#endif
