/* Reads the regions of --fill. */
#ifndef LOAD_H
#define LOAD_H

#include "import/reader.h"
#include "region.h"

/* The options for a Reader of regions, with the base and the marks of those `given`. */
ReadOptions load_options(const ReadOptions *given);

/*
 * Reads the board that the reader has moved to. One that is no region, because of a ragged row or a
 * piece that is no tile, fails and leaves nothing to free.
 */
bool load_region(Reader *reader, Region *region, Error *error);

/* Adds the holes of --hole. A cell that is a hole already stays one. */
bool load_more_holes(Region *region, const Expected *given, Error *error);

#endif
