/*
 * Settles the doors and corridors of a region first.
 *
 * A large open chamber can nearly always be tiled if its area is a multiple of 3, and never if not.
 * A narrow passage has few ways to be tiled, and they take different numbers of cells from the
 * chambers at its ends. So we solve an easier problem: cover every cell of the passages, and leave
 * each chamber a multiple of 3. A corridor or a maze is the case with no chamber.
 *
 * Every tiling solves that problem, so if it has no solution, that is a proof. If it has one, we
 * keep the tiles in the passages and sweep the chambers, which no longer depend on each other.
 * Where that fails, the cells round the failure must be covered too, and we solve it again.
 */
#ifndef PASSAGES_H
#define PASSAGES_H

#include "solver.h"

/* `level` is as for sweep_windows(). The region changes only if SOLVED; IMPOSSIBLE has a reason. */
Outcome fill_passages_first(Region *region, unsigned level, Error *reason);

#endif
