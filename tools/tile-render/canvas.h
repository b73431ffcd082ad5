/* Strips kept together, for the formats that must see a piece whole. Starts zeroed. */
#ifndef CANVAS_H
#define CANVAS_H

#include "base/intlist.h"
#include "strip.h"

typedef struct {
    size_t rows, cols;
    Ink *ink;
    uint8_t *open;
    Label *labels;
    bool too_large; /* strips past 2^28 cells were dropped */
    size_t ink_capacity, open_capacity, label_capacity;

    bool *seen;
    IntList piece; /* the cells of the latest one found, the first in reading order first */
} Canvas;

void canvas_add(Canvas *canvas, const Strip *strip, bool with_labels);
void canvas_free(Canvas *canvas);

/* The cell on that side, which is an OPEN_ flag; or SIZE_MAX at the canvas's edge. */
size_t canvas_neighbour(const Canvas *canvas, size_t cell, unsigned side);

/* Finds the piece, hole or uncovered area at `cell`. False if an earlier call has found it. */
bool canvas_find_piece(Canvas *canvas, size_t cell);

#endif
