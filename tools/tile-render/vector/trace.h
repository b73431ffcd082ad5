/* The outline of a piece, as the data of an SVG path. */
#ifndef TRACE_H
#define TRACE_H

#include "canvas.h"

/* Prints that of the piece found last. `traced` has a byte for each cell, and starts zeroed. */
void trace_piece(const Canvas *canvas, uint8_t *traced);

#endif
