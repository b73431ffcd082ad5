/*
 * Draws a square ring round the bad pixels of a large picture, by holding its lines back a little.
 *
 * A ring is what lies within `radius` of a bad pixel, and not within three quarters of that of any.
 * Both areas are found on bit planes, 64 pixels at a time, however many pixels are bad.
 */
#ifndef RINGS_H
#define RINGS_H

#include "raster.h"

typedef struct {
    LineSink *sink;
    size_t width, words, radius;
    uint64_t lines;     /* added so far */
    uint64_t calm_from; /* the first line that no bad pixel so far can affect */
    uint8_t *pixels;    /* these two keep 2 * radius + 1 lines */
    uint64_t *bad;
    uint64_t *outer, *inner; /* the two areas, on one line */
} Rings;

void rings_start(Rings *rings, Size pixels, size_t radius, LineSink *sink);

/* `bad` has a bit for each pixel, or is NULL if none is bad. */
void rings_add_line(Rings *rings, const uint8_t *pixels, const uint64_t *bad);

/* Sends on the last lines, and frees the memory. */
void rings_finish(Rings *rings);

#endif
