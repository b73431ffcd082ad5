/* What a cell is painted with: a small number that each format turns into a colour or a letter. */
#ifndef INK_H
#define INK_H

#include "core/row.h"

typedef uint8_t Ink;

enum {
    INK_DISTINCT = 0,    /* 8 of them */
    INK_ORIENTATION = 8, /* one for each shape */
    INK_LEVEL = 12,      /* 12, from the smallest sub-boards up */
    INK_CUT = 24,        /* part of a tile that leaves the window, whose colour cannot be told */
    INK_BAD,
    INK_HOLE,
    INK_UNCOVERED,
    INKS, /* conversions use a tile's canonical label as its ink */
};

typedef struct {
    uint8_t rgb[3];
    uint8_t terminal; /* the like of it among xterm's 256 */
} Colour;

extern const Colour palette[INKS], outline_colour, grid_colour;

/* Whether text on it should be white. */
static inline bool is_dark(const Colour *colour)
{
    return colour->rgb[0] + 2 * colour->rgb[1] < 360;
}

typedef struct {
    const char *name;
    /* The ink of a tile from where its box is; or NULL, and its shape decides. */
    Ink (*by_place)(Cell box);
    /* by_place() for a run of boxes in one row. */
    void (*by_places)(Cell first, size_t count, Ink *inks);
} Scheme;

/* Ends the tool if there is no such scheme. */
const Scheme *scheme_named(const char *name);
extern const Scheme canonical_scheme;

#endif
