/*
 * Draws a board: works out the view and the scale, and feeds the format one frame or
 * each step's.
 */
#ifndef DRAW_H
#define DRAW_H

#include "format.h"
#include "steps.h"

typedef struct {
    const Format *format;
    const Scheme *scheme; /* NULL for the default */
    uint64_t cell, fit;   /* 0 unless given */
    bool has_window, labels, axes;
    Window window;
    bool stepped, one_step;
    Pace pace;
    uint64_t step;
    uint64_t frames; /* drawn so far */
} Drawing;

/* Reads the rest of the board that the reader has moved to. Errors go to reader->input.error. */
void draw_board(Drawing *drawing, Reader *reader);

#endif
