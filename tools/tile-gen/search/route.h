/*
 * Turns the cells that are looked at closely into a list of stops for a search, each with the tiles
 * that may be put there.
 *
 * All that the past leaves to the future is a Frontier. A cell or a chamber has one bit of it, from
 * the first stop that can touch it to the last; then the bit is free for another.
 */
#ifndef ROUTE_H
#define ROUTE_H

#include "chambers.h"

typedef struct {
    uint64_t covered;  /* cells */
    uint64_t one, two; /* chambers, by how many of their cells are covered, modulo 3 */
} Frontier;

typedef struct {
    uint64_t cells, chamber; /* the bits that it touches */
    Tile tile;
    unsigned in_chamber; /* of its cells */
} Move;

typedef struct {
    uint64_t cell;          /* the bit of the one that must be covered here */
    uint64_t cells_done;    /* bits that no later stop touches, */
    uint64_t chambers_done; /* and likewise for chambers, */
    uint64_t one, two;      /* which must stand so, to be left with a multiple of 3 */
    size_t first_move;      /* they go up to the next stop's */
} Stop;

typedef struct {
    Stop *stops; /* and one more, for the end of the last one's moves */
    size_t count;
    Move *moves;
} Route;

/* False if a frontier would need more bits than it has. Free the route in any case. */
bool route_plan(Route *route, const Region *region, const Chambers *chambers);
void route_free(Route *route);

#endif
