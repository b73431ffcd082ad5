/* --all: every tiling of a region, each once. */
#ifndef ALL_H
#define ALL_H

#include "../region.h"

/* Writes up to `limit` tilings. The region comes with one, from fill_region(). */
void write_all(Region *region, uint64_t limit, Writer *writer);

#endif
