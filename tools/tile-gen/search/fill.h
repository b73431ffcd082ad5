/* Covers the free cells of a region, or proves that nothing can. */
#ifndef FILL_H
#define FILL_H

#include "../region.h"

/*
 * Fails with STATUS_NO and the reason, or at the time limit. Tiles that every tiling has may become
 * FIXED.
 */
bool fill_region(Region *region, Error *error);

#endif
