/* What a cell is painted with: a small number that each format turns into a colour. */
#ifndef PALETTE_H
#define PALETTE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t Paint;

enum { DISTINCT_PAINTS = 8, LABEL_PAINTS = 17, LEVEL_PAINTS = 12, NEST_PAINTS = 8 };

enum {
    PAINT_DISTINCT = 0, /* these are the first of the labels' paints too */
    PAINT_ORIENTATION = PAINT_DISTINCT + LABEL_PAINTS, /* one for each shape */
    PAINT_LEVEL = PAINT_ORIENTATION + 4,               /* from the smallest sub-boards up */
    PAINT_NEST = PAINT_LEVEL + LEVEL_PAINTS,           /* from the largest L in */
    PAINT_PAPER = PAINT_NEST + NEST_PAINTS,            /* a tile with no colour */
    PAINT_SHADED,                                      /* the same, beside cells still to cover */
    PAINT_UNKNOWN, /* part of a tile that leaves the window, whose colour cannot be told */
    PAINT_BAD,
    PAINT_HOLE, /* this and the rest are in no piece */
    PAINT_UNCOVERED,
    PAINT_OUTSIDE,
    PAINTS,

    PAINT_FRESH = PAINT_HOLE, /* of the mark on what a step has just placed */
    PAINT_BLUE = PAINT_DISTINCT,
    PAINT_GREEN = PAINT_DISTINCT + 4,
    PAINT_CORAL = PAINT_DISTINCT + LABEL_PAINTS - 1, /* a red that is not that of faults */
};

typedef struct {
    uint8_t rgb[3];
    uint8_t terminal; /* the like of it among xterm's 256 */
} Colour;

/* The colours of the lines round pieces, and of those between uncovered cells. */
typedef struct {
    Colour outline, grid;
} LineColours;

extern const Colour palette[PAINTS];
extern const LineColours screen_lines, print_lines;

static inline bool is_piece(Paint paint)
{
    return paint < PAINT_HOLE;
}

/* Whether text on it should be white. */
static inline bool is_dark(Paint paint)
{
    return palette[paint].rgb[0] + 2 * palette[paint].rgb[1] < 360;
}

#endif
