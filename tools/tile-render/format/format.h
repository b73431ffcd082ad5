/* The output formats. Each writes one frame at a time, row by row, into the batch or by stdio. */
#ifndef FORMAT_H
#define FORMAT_H

#include "../paint.h"
#include "cli/cli.h"

typedef enum { TEXT, RASTER, VECTOR, CONVERSION } Medium;

typedef struct {
    const char *name;
    Medium medium;
    bool holds_one; /* frame */
    bool binary;
    bool has_no_colours; /* so the painter need not tell one tile from another */
    bool (*begin)(const Frame *frame, const Scheme *scheme, Error *error);

    /* A drawing takes the rows in view painted, and a conversion takes them as they are. */
    void (*draw_row)(const PaintedRow *painted);
    void (*convert_row)(const Row *row);

    /* Called, unless it is NULL, whenever `begin` succeeded. If `error` is set, it only frees. */
    void (*end)(Error *error);
} Format;

extern const Format ascii_format, unicode_format, ansi_format, ppm_format, plain_ppm_format,
    svg_format, tiling_format, grid_format, list_format, corners_format;

#endif
