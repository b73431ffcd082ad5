/* The slow, obvious way to judge a board: flood each piece, and look at its size and its box. */
#ifndef NAIVE_H
#define NAIVE_H

#include "board.h"

typedef struct {
    long holes, uncovered, tiles, bad_pieces;
    long bends[4]; /* top left, top right, bottom left, bottom right */
    long blocks, seams;
} Census;

/* Gives the piece at `start` its number, and returns its size. Its cells are left in `queue`. */
static inline long flood(Text board, long *piece, long start, long *queue)
{
    long count = 0;
    piece[queue[count++] = start] = start + 1;
    for (long i = 0; i < count; i++)
        for (long side = 0; side < 4; side++) {
            long row = queue[i] / board.cols + (side == 0) - (side == 1);
            long col = queue[i] % board.cols + (side == 2) - (side == 3);
            long cell = row * board.cols + col;
            if (cell_at(board, row, col) == board.cells[start] && !piece[cell])
                piece[queue[count++] = cell] = start + 1;
        }
    return count;
}

/* Where the bend of three connected cells is in their box, or -1 if they are in a line. */
static inline long bend_of(const long *cells, long cols)
{
    long rows_sum = 0, cols_sum = 0;
    for (long i = 0; i < 3; i++) {
        rows_sum += cells[i] / cols;
        cols_sum += cells[i] % cols;
    }
    return rows_sum % 3 && cols_sum % 3 ? 2 * (rows_sum % 3 - 1) + cols_sum % 3 - 1 : -1;
}

static inline bool is_block(Text board, const long *tile, long corner, long rows, long cols)
{
    if (cols > board.cols || corner / board.cols + rows > board.rows ||
        corner % board.cols + cols > board.cols)
        return false;
    long first = tile[corner], last = tile[corner + (rows - 1) * board.cols + cols - 1], others = 0;
    for (long i = 0; i < 6; i++) {
        long own = tile[corner + i / cols * board.cols + i % cols];
        others += !own || (own != first && own != last);
    }
    return !others;
}

/* Whether no piece crosses the grid line before this row, or before this column. */
static inline bool is_seam(Text board, long line, bool upright)
{
    for (long i = 0; i < (upright ? board.rows : board.cols); i++) {
        long row = upright ? i : line, col = upright ? line : i;
        char label = cell_at(board, row, col);
        if (label != '#' && label != '.' && label == cell_at(board, row - !upright, col - upright))
            return false;
    }
    return true;
}

static inline Census take_census(Text board)
{
    Census census = {0};
    long area = board.rows * board.cols, *piece = zeroed(3 * area, sizeof *piece);
    long *tile = piece + area, *queue = tile + area;
    for (long cell = 0; cell < area; cell++) {
        census.holes += board.cells[cell] == '#';
        census.uncovered += board.cells[cell] == '.';
        if (board.cells[cell] == '#' || board.cells[cell] == '.' || piece[cell])
            continue;
        long bend = flood(board, piece, cell, queue) == 3 ? bend_of(queue, board.cols) : -1;
        census.bad_pieces += bend < 0;
        if (bend < 0)
            continue;
        census.tiles++;
        census.bends[bend]++;
        tile[queue[0]] = tile[queue[1]] = tile[queue[2]] = cell + 1;
    }
    for (long cell = 0; cell < area; cell++)
        census.blocks += is_block(board, tile, cell, 2, 3) + is_block(board, tile, cell, 3, 2);
    for (long line = 1; line < board.rows || line < board.cols; line++)
        census.seams += (line < board.rows && is_seam(board, line, false)) +
                        (line < board.cols && is_seam(board, line, true));
    free(piece);
    return census;
}

#endif
