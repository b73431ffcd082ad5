/* Painting on one line of pixels, which is how both kinds of raster draw. */
#ifndef PIXELS_H
#define PIXELS_H

#include <string.h>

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
    const Colour paint = *colour; /* which the stores cannot alias */
    unsigned share = (unsigned)(256 * opacity);
    int64_t end = MIN(to, (int64_t)line.width);
    for (int64_t x = MAX(from, 0); x < end; x++) {
        uint8_t *pixel = line.rgb + 3 * x;
        if (share == 256)
            memcpy(pixel, paint.rgb, 3);
        for (unsigned i = 0; share < 256 && i < 3; i++)
            pixel[i] = (uint8_t)((paint.rgb[i] * share + pixel[i] * (256 - share)) / 256);
    }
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
