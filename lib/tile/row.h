/*
 * One row of a board, as bit planes. Every reader produces this type, and a Sweep adds what can
 * be learnt from the neighbouring rows.
 */
#ifndef ROW_H
#define ROW_H

#include "base/bits.h"
#include "base/label.h"
#include "board.h"

typedef struct Row Row;
struct Row {
    size_t cols, words;

    /* From the reader. Planes are 0 beyond the last column and have a margin at both ends. */
    uint64_t *hole, *covered; /* a cell that is neither is uncovered */
    uint64_t *left, *up;      /* joined to the cell on that side */
    uint64_t *noted;          /* the reader has reported a fault here */
    char *text;               /* one-byte labels */
    const Label *labels;      /* or, if not NULL, any labels */
    uint64_t line;
    bool full;      /* every cell is covered */
    bool any_noted; /* whether `noted` has a bit set */
    bool ragged;    /* it had too few or too many cells */

    /* From the sweep. */
    uint64_t index;
    const Row *above, *below; /* rows without covered cells at the board's edges */
    uint64_t *bend, *tip;     /* two joins at a right angle; exactly one join */
    uint64_t *tile[SHAPES];   /* a tile's box starts here */
    uint64_t *loose;          /* in a piece that is no tile */
    uint64_t *cut;            /* in a piece that may be a tile which leaves the window */
    bool any_loose;
};

void row_init(Row *row, size_t cols);
void row_free(Row *row);

/* Makes every cell uncovered. */
void row_clear(Row *row);

static inline Label row_label(const Row *row, size_t col)
{
    return row->labels ? row->labels[col] : (unsigned char)row->text[col];
}

static inline uint64_t row_uncovered(const Row *row, size_t w)
{
    return ~(row->hole[w] | row->covered[w]) & word_mask(row->cols, w);
}

static inline bool row_is_uncovered(const Row *row, size_t col)
{
    return !bit(row->hole, col) && !bit(row->covered, col);
}

/* Where a box of any shape starts. */
static inline uint64_t row_boxes(const Row *row, size_t w)
{
    return row->tile[0][w] | row->tile[1][w] | row->tile[2][w] | row->tile[3][w];
}

/* The shape of the tile whose box starts at `col`. */
static inline Shape row_shape(const Row *row, size_t col)
{
    return (Shape)(bit(row->tile[1], col) + 2 * bit(row->tile[2], col) +
                   3 * bit(row->tile[3], col));
}

#endif
