/*
 * Plans how to put the passages together from small parts, two at a time.
 *
 * A part is a set of 2x2 boxes, each with one tile or none. Its rim is the cells and chambers that
 * it shares with other boxes. Only the rim matters to the rest, so a part costs as much as its rim
 * is wide, however long it is: a corridor shrinks to its two ends, and a dead end to its mouth. We
 * make the joins that leave narrow rims first. Then one part takes in all that are left.
 */
#ifndef JOINS_H
#define JOINS_H

#include "chambers.h"

/* The three cells of a box that a shape covers, as a bit for each. */
static inline unsigned shape_cells(unsigned shape)
{
    return 15 ^ 1u << shape;
}

/* How much of each cell or chamber is covered, modulo 3. Each has one bit in both words. */
typedef struct {
    uint64_t one, two;
} Cover;

/* The making of one part. Its masks have a bit for each cell or chamber on either half's rim. */
typedef struct {
    uint32_t halves[2]; /* earlier joins; or 0, which is no part, if this is a single box */
    uint64_t rims[2];   /* of the halves */
    uint64_t rim;       /* what stays on it */
    uint64_t chambers;
    uint64_t due; /* what leaves the rim, and must then be covered */
    Cover target; /* in this way */

    /* A single box is its own first half, whose rim is these cells and then any chamber. */
    Spot box;
    uint8_t shapes, cells, cells_in_chamber; /* a bit for each of the four */
} Join;

typedef struct {
    Join *at; /* from 1 */
    size_t count;
} Joins;

/* False if a rim would need more bits than it has. Free `at` in any case. */
bool plan_joins(Joins *joins, const Region *region, const Chambers *chambers);

#endif
