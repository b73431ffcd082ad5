/* Looks one tile ahead, where a sweep has stalled. */
#ifndef LOOKAHEAD_H
#define LOOKAHEAD_H

#include "../region.h"

/*
 * Tries each tile for each free cell beside a wall in the window, with what it forces. This finds
 * the bottlenecks that let the wrong number of cells through, which no local search can see.
 * Fails with STATUS_NO if all of a cell's tiles fail; `changed` is set if some cell had only one.
 */
bool look_ahead(Region *region, Window window, bool *changed, Error *error);

#endif
