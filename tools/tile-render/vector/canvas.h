/* Painted rows kept together, since a path goes round a whole piece. Starts zeroed. */
#ifndef CANVAS_H
#define CANVAS_H

#include "../paint.h"
#include "import/intlist.h"

typedef struct {
    size_t rows, cols;
    Paint *paint;
    uint8_t *open;
    Label *labels;
    size_t paint_capacity, open_capacity, label_capacity;

    bool *seen;
    IntList piece; /* the cells of the latest one found, the first in reading order first */
} Canvas;

void canvas_add(Canvas *canvas, const PaintedRow *painted, bool with_labels);
void canvas_free(Canvas *canvas);

/* The cell on that side, which is an OPEN_ flag; or SIZE_MAX at the canvas's edge. */
size_t canvas_neighbour(const Canvas *canvas, size_t cell, unsigned side);

/* Finds the piece at `cell`. False if an earlier call has found it. */
bool canvas_find_piece(Canvas *canvas, size_t cell);

#endif
