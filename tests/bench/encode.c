/*
 * Writes the region on standard input as DIMACS: a variable for each placement of a tile, and for
 * each cell a clause for "at least one" and a clause for each pair for "at most one".
 */
#include "../oracle/board.h"

static long write_cell(Text board, const long *variables, long cell, bool print)
{
    long covering[12], count = 0;
    for (long part = 0; part < 4; part++) {
        long row = cell / board.cols - part / 2, col = cell % board.cols - part % 2;
        for (long missing = 0; missing < 4 && row >= 0 && col >= 0; missing++)
            if (missing != part && variables[4 * (row * board.cols + col) + missing])
                covering[count++] = variables[4 * (row * board.cols + col) + missing];
    }
    for (long i = 0; print && i < count; i++)
        for (long j = 0; j < i; j++)
            printf("-%ld -%ld 0\n", covering[i], covering[j]);
    for (long i = 0; print && i <= count; i++)
        printf(i < count ? "%ld " : "%ld\n", i < count ? covering[i] : 0);
    return 1 + count * (count - 1) / 2;
}

int main(void)
{
    Text board;
    if (!read_board(stdin, &board))
        return 2;
    long area = board.rows * board.cols, count = 0, clauses = 0;
    long *variables = zeroed(4 * area, sizeof *variables);
    for (long tile = 0; tile < 4 * area; tile++)
        if (tile_fits(board, tile / 4 / board.cols, tile / 4 % board.cols, tile % 4))
            variables[tile] = ++count;
    for (int print = 0; print < 2; print++) {
        if (print)
            printf("p cnf %ld %ld\n", count, clauses);
        for (long cell = 0; cell < area; cell++)
            if (board.cells[cell] == '.')
                clauses += write_cell(board, variables, cell, print);
    }
    free(variables);
    free(board.cells);
    return 0;
}
