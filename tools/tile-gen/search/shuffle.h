/* Stirs a tiling until it looks random, for regions too large to sample exactly. */
#ifndef SHUFFLE_H
#define SHUFFLE_H

#include "../random.h"
#include "../region.h"

/* Rearranges the tiles that are not FIXED. False at the time limit. */
bool shuffle_tiles(Region *region, Random *random);

#endif
