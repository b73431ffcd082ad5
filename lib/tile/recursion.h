/*
 * The divide-and-conquer tiling, and where it puts its tiles, which does not depend on the hole.
 *
 * Each sub-board has one tile on its centre. Count grid lines from 0: the centres are the points
 * whose two coordinates have the same lowest set bit, and that bit is half the sub-board's side.
 *
 * A right tiling of a 2^k square with one hole whose tiles all lie on centres is the recursive
 * one. Only the middle tile crosses between quarters, so their areas modulo 3 decide which way it
 * points, and the same goes for each quarter in turn.
 */
#ifndef RECURSION_H
#define RECURSION_H

#include "row.h"

/* Is told of one tile: where its box is, and which of the box's cells it leaves out. */
typedef void PlaceTile(void *context, Cell box, Shape shape);

/* Tiles all but the hole of the square at `corner`, whose side is a power of two. */
void recursion_cover(Cell corner, uint64_t side, Cell hole, PlaceTile *place, void *context);

static inline bool is_power_square(Size size)
{
    return size.rows == size.cols && (size.rows & (size.rows - 1)) == 0;
}

/* 0 for a tile in a 2x2 sub-board, 1 for the middle tile of a 4x4 one, and so on. */
static inline unsigned recursion_height(Cell box)
{
    return lowest_bit((box.row + 1) | (box.col + 1));
}

/* How many tiles are placed before the one at `box`, or UINT64_MAX if it is at least that. */
uint64_t recursion_rank(uint64_t side, Cell box);

/* How many tiles lie on centres, and how many do not. It starts zeroed. */
typedef struct {
    uint64_t on_centres, elsewhere;
} Placement;

/* Counts the boxes that start in the row, whose first cell is `origin` on the whole board. */
void recursion_tally(Placement *placement, const Row *row, Cell origin);

/*
 * Whether this recursion made the board, perhaps with bugs. Those spoil tiles or leave them out,
 * where any other method puts about two thirds of its tiles off the centres.
 */
static inline bool recursion_is_likely(Placement placement)
{
    return placement.on_centres && placement.elsewhere <= placement.on_centres / 5;
}

/* Whether the row is sound and every box that starts in it lies on a centre. */
bool recursion_allows(const Row *row);

/* Whether a board that has ended, and whose rows were all allowed, is the recursive tiling. */
static inline bool recursion_fits(const Board *board, uint64_t holes)
{
    bool whole = !board->cut_short && (!board->is_window || size_equal(board->size, board->whole));
    return whole && is_power_square(board->size) && holes == 1;
}

#endif
