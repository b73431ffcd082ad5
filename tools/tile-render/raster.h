/* The two ways of turning strips into lines of RGB pixels. */
#ifndef RASTER_H
#define RASTER_H

#include "format.h"

/* The fewest pixels a cell that leave room for an outline and a mark. */
enum { LEAST_OUTLINED = 4 };

typedef void LineSink(const uint8_t *pixels);

typedef struct {
    void (*begin)(const Frame *frame, LineSink *sink);
    void (*row)(const Strip *strip);
    void (*end)(void);
} Raster;

extern const Raster outlined_raster, miniature_raster;

#endif
