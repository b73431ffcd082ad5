/* Counts the ways to cover a board's dots by trying every tile on the first of them. */
#ifndef EXHAUST_H
#define EXHAUST_H

#include "board.h"

static inline long count_tilings(Text board, long cell)
{
    while (cell < board.rows * board.cols && board.cells[cell] != '.')
        cell++;
    if (cell == board.rows * board.cols)
        return 1;
    long count = 0;
    for (long missing = 0; missing < 4; missing++) {
        long row = cell / board.cols, col = cell % board.cols - (missing == 0);
        if (!tile_fits(board, row, col, missing))
            continue;
        paint_tile(board, row, col, missing, 'a');
        count += count_tilings(board, cell);
        paint_tile(board, row, col, missing, '.');
    }
    return count;
}

#endif
