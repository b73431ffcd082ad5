/* What can be settled about a region without search. */
#ifndef FORCED_H
#define FORCED_H

#include "region.h"

/*
 * Fixes each tile that is the only one to cover some cell. Fails with STATUS_NO if a cell is out
 * of reach or a room's area is no multiple of 3, before or after that.
 */
bool force_tiles(Region *region, Error *error);

/*
 * Tries each tile for each free cell beside a wall in the window, with what it forces. This finds
 * the bottlenecks that let the wrong number of cells through, which no local search can see.
 * Fails with STATUS_NO if all of a cell's tiles fail; `changed` is set if some cell had only one.
 */
bool probe_window(Region *region, Window window, bool *changed, Error *error);

#endif
