/*
 * Carries out a plan of joins. For each part it lists the ways to cover its rim that some tiling
 * of its boxes has: they are the pairs of its halves' ways that fit together.
 *
 * A part with no way is a proof, unless a list in it was cut short. A way through all is a solution
 * in either case.
 */
#ifndef WAYS_H
#define WAYS_H

#include "joins.h"
#include "solver.h"

/*
 * A list keeps at most `most` ways. If SOLVED, `tiles` gets those of a solution. If IMPOSSIBLE, it
 * gets a tile for each box of the part that has no way. An empty plan decides nothing.
 */
Outcome find_way(const Joins *joins, size_t most, IntList *tiles);

#endif
