/* What can be settled about a region without search. */
#ifndef FORCED_H
#define FORCED_H

#include "../region.h"

/*
 * Fixes each tile that is the only one to cover some cell. Fails with STATUS_NO if a cell is out
 * of reach or a room's area is no multiple of 3, before or after that; `where` is then the cell,
 * or one of the room.
 */
bool force_tiles(Region *region, Spot *where, Error *error);

/* Adds the tiles that those in `placed` force. Returns a cell put out of reach, or NO_SPOT. */
Spot follow_up(Region *region, IntList *placed);

/* Whether some room's area is no multiple of 3. */
bool has_odd_room(const Region *region);

#endif
