/* Painted rows kept together, since a path goes round a whole piece. Starts zeroed. */
#ifndef CANVAS_H
#define CANVAS_H

#include "../paint.h"
#include "import/buffer.h"

typedef struct {
    HeldBoard held;
    Paint *paint;
    size_t capacity;
} Canvas;

void canvas_add(Canvas *canvas, const PaintedRow *painted, bool with_labels);
void canvas_free(Canvas *canvas);

/*
 * Appends the outline of a piece as the data of a path. `traced` has a byte for each cell, and
 * starts zeroed.
 */
void canvas_trace(const Canvas *canvas, const IntList *piece, uint8_t *traced, Buffer *path);

#endif
