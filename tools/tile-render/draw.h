/* Draws a board: works out the view and the colours, and feeds the format each frame's rows. */
#ifndef DRAW_H
#define DRAW_H

#include "drawing.h"

/* Tells the reader which boards the drawing needs held. */
void draw_prepare(const Drawing *drawing, ReadOptions *options);

/* Reads the rest of the board that the reader has moved to. Errors go to the reader. */
void draw_board(const Drawing *drawing, Reader *reader);

#endif
