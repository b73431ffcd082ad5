/*
 * The textbook program: the whole board as ints, the plain recursion, printf for each cell.
 * Reads SIZE ROW COL from its operands, or over and over from standard input.
 */
#include "board.h"

static int *board, tiles;
static long side;

static void tile(long top, long left, long size, long row, long col)
{
    if (size == 1)
        return;
    int own = ++tiles;
    long half = size / 2;
    for (long down = 0; down < 2; down++)
        for (long across = 0; across < 2; across++) {
            long y = top + down * half, x = left + across * half;
            if (row >= y && row < y + half && col >= x && col < x + half) {
                tile(y, x, half, row, col);
            } else {
                long corner_row = top + half - 1 + down, corner_col = left + half - 1 + across;
                board[corner_row * side + corner_col] = own;
                tile(y, x, half, corner_row, corner_col);
            }
        }
}

static void solve(long size, long row, long col)
{
    side = size;
    board = zeroed(side * side, sizeof *board);
    board[row * side + col] = tiles = 1;
    tile(0, 0, side, row, col);
    for (long i = 0; i < side * side; i++) {
        printf("%d\t", board[i]);
        if (i % side == side - 1)
            printf("\n\n\n");
    }
    free(board);
}

int main(int argc, char **argv)
{
    char size[20], row[20], col[20];
    if (argc == 4)
        solve(number(argv[1]), number(argv[2]), number(argv[3]));
    for (int done = 0; argc != 4 && scanf("%19s %19s %19s", size, row, col) == 3 && number(size);
         done++) {
        if (done)
            printf("\n");
        solve(number(size), number(row), number(col));
    }
    return 0;
}
