/*
 * A depth-first search along a route. It remembers each frontier with which it has come to a stop,
 * and never goes on from the same one twice. So its time is the number of different frontiers, as
 * in a count, and it ends at the first way through.
 */
#ifndef TRAVEL_H
#define TRAVEL_H

#include "route.h"
#include "solver.h"

typedef struct {
    IntList tiles;   /* of the way through; free them */
    size_t farthest; /* stop that any way has come to */
} Journey;

/* Gives up after remembering `most` frontiers. */
Outcome travel(const Route *route, size_t most, Journey *journey);

#endif
