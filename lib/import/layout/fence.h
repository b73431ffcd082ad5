/*
 * The fence: which lines are a board's rows, and which are text.
 *
 * Why no wrong board passes. Cutting neither drops nor changes a cell (cut.h), and a row with the
 * wrong count of cells is a fault. So whatever layout was inferred, a board that passes is a right
 * tiling as it stands on the page. The program's answer can still be wrong in one way only: it has
 * more cells, which were left outside the board as text. These rules leave them nowhere to be.
 *
 *   1. Inside a board every line is cut whole. Only what comes before the cells of the first row
 *      (a prompt) or after those of the last (a remark) may be text. It must have a word in it,
 *      and prompt.h says where it ends.
 *   2. A line that touches the board is a row if it has labels for more than half the width, is
 *      set out like a row in blanks, dots, hashes or stray numbers, or is filled with digits; or,
 *      above the board, if it ends in a whole row. The board grows by this one test, up and down
 *      from wherever it was found, so inference has no say in where it ends.
 *   3. Once there is a board, a later block of the same width is a board too, however wrong. So is
 *      a line near the end that opens as that board did, or whose cells could be part of a row.
 *   4. A wider gap than that between rows ends a board, and what follows is judged by itself. An
 *      empty line is passed over only if the parts add up to just the expected square.
 *
 * Taking text for a row can only reject a right tiling, so doubt goes that way. The exceptions to
 * rule 2 are few, and none looks like a row of a tiling unless it was asked for: rules, titles,
 * index headers that count up, and an echo of the request above a board that is whole without it.
 *
 * This file judges single lines, by rules 1 and 2. sequel.c has rule 3, start.c finds a
 * board's first row, and block.c walks it by all four.
 */
#ifndef FENCE_H
#define FENCE_H

#include "cut.h"
#include "lines.h"

/* On a board that is wider than this, any line with just that many cells is a row. */
enum { LONGER_THAN_TEXT = 100 };

typedef enum {
    TEXT_LINE,
    WHOLE_ROW,
    ROW_WITH_TEXT, /* a first row with a prompt, or a last one with a remark */
} LineRole;

/* Each leaves a row's cells in `cells`. `lacking` says that the board is too low without it. */
bool fence_is_row(const Layout *layout, const Line *line, bool lacking, Cells *cells);
LineRole fence_first_row(const Layout *layout, const Line *line, Cells *cells);
LineRole fence_last_row(const Layout *layout, const Line *line, bool lacking, Cells *cells);

/* Whether the line numbers this layout's columns. */
bool fence_is_header(const Layout *layout, const Line *line);

/* The nearest line that is not a rule, and what lies between. */
typedef struct {
    const Line *line; /* NULL if there is none */
    size_t at;
    uint64_t gap;
    bool after_rule, after_home;
} Neighbour;

/* The first looks from line `from` on, and the second before it. `cells` is scratch. */
Neighbour fence_below(const Layout *layout, Lines *lines, size_t from, Cells *cells);
Neighbour fence_above(const Layout *layout, Lines *lines, size_t from, Cells *cells);

#endif
