/* Counts the ways to cover a board's dots by trying every tile on the first of them. */
#ifndef EXHAUST_H
#define EXHAUST_H

#include "board.h"

/* Stops counting at `enough`. */
static inline long count_tilings(Text board, long cell, long enough)
{
    while (cell < board.rows * board.cols && board.cells[cell] != '.')
        cell++;
    if (cell == board.rows * board.cols)
        return 1;
    long count = 0;
    for (long missing = 0; missing < 4 && count < enough; missing++) {
        long row = cell / board.cols, col = cell % board.cols - (missing == 0);
        if (!tile_fits(board, row, col, missing))
            continue;
        paint_tile(board, row, col, missing, 'a');
        count += count_tilings(board, cell, enough - count);
        paint_tile(board, row, col, missing, '.');
    }
    return count;
}

#endif
