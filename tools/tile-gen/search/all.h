/* --all: every tiling of a region, each once. */
#ifndef ALL_H
#define ALL_H

#include "../region.h"

/*
 * Calls `visit` with each tiling in turn, for as long as it returns true and there is time. The
 * region comes with one, from fill_region().
 */
void visit_all(Region *region, bool (*visit)(void *context), void *context);

#endif
