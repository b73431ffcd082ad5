/* Painting on one line of pixels, which is how both kinds of raster draw. */
#ifndef PIXELS_H
#define PIXELS_H

#include "../palette.h"
#include "tile/base/memory.h"

typedef struct {
    uint8_t *rgb;
    size_t width;
    uint64_t y; /* in the picture */
} Scanline;

/* The pixels from `from` up to `to`, as far as they are on the line. */
static inline void pixels_fill(Scanline line, int64_t from, int64_t to, const Colour *colour,
                               double opacity)
{
    int share = (int)(256 * opacity);
    for (size_t x = (size_t)MAX(from, 0); (int64_t)x < MIN(to, (int64_t)line.width); x++)
        for (unsigned i = 0; i < 3; i++)
            line.rgb[3 * x + i] =
                (uint8_t)((colour->rgb[i] * share + line.rgb[3 * x + i] * (256 - share)) / 256);
}

/* The line's part of the ring round x,y that lies between two radii. With `inner` 0 it is a dot. */
static inline void pixels_ring(Scanline line, double x, double y, double inner, double outer,
                               const Colour *colour)
{
    double down = (double)line.y + 0.5 - y;
    for (int64_t at = (int64_t)(x - outer); down * down <= outer * outer && (double)at <= x + outer;
         at++) {
        double across = (double)at + 0.5 - x, squared = across * across + down * down;
        if (squared >= inner * inner && squared <= outer * outer)
            pixels_fill(line, at, at + 1, colour, 1);
    }
}

#endif
