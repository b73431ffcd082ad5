/* Draws tilings exactly uniformly, for regions narrow enough to keep every step's counts. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "../random.h"
#include "../region.h"

typedef struct Sampler Sampler;

/* NULL if the region is too large. Its free cells have a tiling. Void at the time limit. */
Sampler *sampler_new(const Region *region);
void sampler_free(Sampler *sampler);

/* Covers the cells that were free, over whatever an earlier draw left there. */
void sampler_draw(const Sampler *sampler, Region *region, Random *random);

#endif
