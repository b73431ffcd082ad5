/*
 * Divides a region's free cells into chambers, where there is space, and the passages between them.
 *
 *     1 1 1 1 # # # 2 2 2      Slide a square that is one cell wider than a passage may be. What it
 *     1 1 1 1 . . . 2 2 2      can cover without being lifted is one chamber. All other cells are
 *     1 1 1 1 # . # 2 2 2      passage, and so are some where two chambers meet, so that no tile
 *     1 1 1 1 # . # 2 2 2      can touch two.
 *
 * No proof depends on where the lines are drawn: they only decide what is looked at closely.
 */
#ifndef CHAMBERS_H
#define CHAMBERS_H

#include "../region.h"

enum { PASSAGE = 0 };

typedef struct {
    uint32_t *chamber; /* of each free cell, from 1; or PASSAGE */
    uint32_t count;    /* one more than the last chamber */
    uint32_t *area;    /* of each chamber */
    bool *is_close;    /* the cells to look at closely: the passages, and the `watched` cells */
} Chambers;

Chambers chambers_of(const Region *region, unsigned passage_width, const bool *watched);
void chambers_free(Chambers *chambers);

#endif
