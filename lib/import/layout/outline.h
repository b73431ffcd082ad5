/*
 * Boards drawn as outlines, where walls part the pieces and labels do not matter:
 *
 *     +---+---+     ┌───┬───┐      _ _
 *     |###|   |     │###│   │     |#| |
 *     +---+   |     ├───┘   │     |_ _|
 *     |       |     │       │
 *     +-------+     └───────┘
 *
 * A table with every wall drawn is no outline: there the labels decide.
 */
#ifndef OUTLINE_H
#define OUTLINE_H

#include "cellrow.h"
#include "lines.h"

typedef struct {
    Lines *lines; /* set by the caller; the rest starts zeroed */
    size_t width, margin, pitch;
    bool underscores; /* a cell and the wall below it share a line */
    bool ended;
    Buffer cell_line, wall_line; /* a byte for each column of the page */
    uint8_t *joins;
    bool *open_below;
} Outline;

/*
 * If line `at` is the top of an outline, skips up to its first row and returns its width; or else
 * 0. With `insist`, or after one outline, every wall may be drawn.
 */
size_t outline_start(Outline *outline, size_t at, bool insist);

bool outline_next_row(Outline *outline, CellRow *row);
void outline_free(Outline *outline);

#endif
