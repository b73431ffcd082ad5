/* The flood fill: a breadth-first walk over a region's free cells. */
#ifndef FLOOD_H
#define FLOOD_H

#include "pace.h"
#include "region.h"

/* Whether the flood takes this free cell. It must not take one twice. */
typedef bool Claim(void *context, Spot spot);

/*
 * Visits `cells` from index `next` on, and appends each neighbour that is claimed. It stops before
 * index `stop`, if it has not run dry by then. It is inline so that `claim` can be, too.
 */
static inline void flood(const Region *region, IntList *cells, size_t next, size_t stop,
                         Claim *claim, void *context)
{
    Spot stride = (Spot)region->stride;
    const Spot steps[] = {-stride, -1u, 1, stride};
    for (; next < MIN(cells->count, stop); next++)
        for (size_t i = 0; i < LENGTH(steps); i++) {
            Spot spot = cells->at[next] + steps[i];
            if (!region->cells[spot] && claim(context, spot))
                intlist_add(cells, spot);
        }
}

static inline bool claim_unseen(void *context, Spot spot)
{
    bool *seen = context, was_seen = seen[spot];
    seen[spot] = true;
    return !was_seen;
}

/*
 * Replaces `room` by the free cells connected to `start`, which are not yet `seen` and will be. A
 * large room is left unfinished at the time limit.
 */
static inline void flood_room(const Region *region, Spot start, bool *seen, IntList *room)
{
    enum { STRETCH = 64 }; /* cells in a step */
    room->count = 0;
    intlist_add(room, start);
    seen[start] = true;
    for (size_t next = 0; next < room->count && pace_allows_step(); next += STRETCH)
        flood(region, room, next, next + STRETCH, claim_unseen, seen);
}

#endif
