/* The pieces on a window's cut edges, which are right if they could be part of a tile. */
#ifndef WINDOW_H
#define WINDOW_H

#include "row.h"

/* Moves the cells of such pieces from row->loose to row->cut. */
void window_excuse_cut_pieces(const Board *board, Row *row);

#endif
