/* The output formats. Each draws one frame at a time from strips, onto standard output. */
#ifndef FORMAT_H
#define FORMAT_H

#include "cli/cli.h"
#include "read/reader.h"
#include "strip.h"

typedef struct {
    Reader *reader;
    Window view; /* in the coordinates of the whole board, if this is a window of one */
    bool labels, axes;
    size_t label_width; /* of the widest label, in a terminal's columns */
    uint64_t cell;      /* pixels a cell, or 0 if there are fewer pixels than cells */
    Size pixels;
    bool follows_another;
} Frame;

typedef enum { TEXT, RASTER, VECTOR, CONVERSION } Medium;

typedef struct {
    const char *name;
    Medium medium;
    bool holds_one; /* frame */
    bool binary;
    bool (*begin)(const Frame *frame, Error *error);
    void (*row)(const Strip *strip);
    /* Called whenever `begin` succeeded. If `error` is set already, it only frees. */
    void (*end)(Error *error);
} Format;

extern const Format ascii_format, unicode_format, ansi_format, ppm_format, plain_ppm_format,
    svg_format, tiling_format, grid_format, list_format, corners_format;

#endif
