/*
 * Draws a square ring round the bad pixels of a large picture, by holding its lines back
 * a little.
 */
#ifndef RINGS_H
#define RINGS_H

#include "raster.h"

typedef struct {
    LineSink *sink;
    size_t width, radius;
    uint64_t lines;     /* added so far */
    uint64_t calm_from; /* the first line that no bad pixel so far can affect */
    uint8_t *pixels;    /* these two keep 2 * radius + 1 lines */
    bool *bad;
    uint8_t *upright, *distance; /* from each pixel of a line to the nearest bad one */
} Rings;

void rings_start(Rings *rings, Size pixels, size_t radius, LineSink *sink);

/* `bad` has a flag for each pixel, or is NULL if none is bad. */
void rings_add_line(Rings *rings, const uint8_t *pixels, const bool *bad);

/* Sends on the last lines, and frees the memory. */
void rings_finish(Rings *rings);

#endif
