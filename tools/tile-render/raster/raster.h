/* The two ways of turning painted rows into lines of RGB pixels. */
#ifndef RASTER_H
#define RASTER_H

#include "../paint.h"

typedef void LineSink(const uint8_t *pixels);

typedef struct {
    void (*begin)(const Frame *frame, const Scheme *scheme, LineSink *sink);
    void (*row)(const PaintedRow *painted);
    void (*end)(bool is_complete); /* if not, it only frees */
} Raster;

extern const Raster closeup_raster, far_raster;

#endif
