/* Reads the regions of --fill: boards in tiling(5), or the same rows with no header. */
#ifndef LOAD_H
#define LOAD_H

#include "core/source.h"
#include "region.h"

typedef struct {
    Input input;
    Faults faults;
    Source *source;
} Loader;

void loader_open(Loader *loader, const char *path, unsigned base);
void loader_close(Loader *loader);

/*
 * False at the end, or with input.error set. A board that is no region, because of a ragged row or
 * a piece that is no tile, sets `error` and leaves nothing to free.
 */
bool loader_next(Loader *loader, Region *region, Error *error);

#endif
