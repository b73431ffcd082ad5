/* A clause-learning search that covers some cells of a small grid with tiles. */
#ifndef SOLVER_H
#define SOLVER_H

#include "../region.h"

typedef enum { SOLVED, IMPOSSIBLE, UNDECIDED } Outcome;

typedef struct Solver Solver;

Solver *solver_new(void);
void solver_free(Solver *solver);

/*
 * Covers the `required` cells of `grid`, and any of its other free cells that this takes, and puts
 * the tiles there. It tries the required cells in their order, and gives up after `conflicts` dead
 * ends. `hints` has a byte for each cell: the tile to try first, in the form of a tiled cell.
 */
Outcome solver_run(Solver *solver, Region *grid, const IntList *required, const uint8_t *hints,
                   uint64_t conflicts);

#endif
