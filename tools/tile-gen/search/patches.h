/*
 * Cuts a region's free cells into patches, each connected and within one block of a grid.
 *
 * The patches come in breadth-first order from a corner. Taken backwards, what is left of a room
 * always hangs together. A sweep in that order never closes off a pocket, whose area might not be
 * a multiple of 3.
 */
#ifndef PATCHES_H
#define PATCHES_H

#include "../region.h"

typedef struct {
    IntList cells;  /* patch by patch */
    IntList starts; /* in `cells`: of each patch, and then the end */
} Patches;

/*
 * `block` is the grid's greatest pitch. The first patch is at the top left, or
 * else the bottom right.
 */
Patches patches_of(const Region *region, size_t block, bool from_top);
void patches_free(Patches *patches);

#endif
