/*
 * maze SIDE WIDTH SEED [LOOPS [BUSHY]]: writes a maze of at most SIDE x SIDE cells, with corridors
 * WIDTH wide and walls 1 thick. It is a random spanning tree of squares, in which up to LOOPS more
 * walls are opened. Up to two cells become holes, so that the area divides by 3.
 *
 * The tree grows depth first, which gives long corridors; or if BUSHY is 1, from a random square,
 * which gives many short dead ends.
 */
#include "board.h"

static Text board;
static long squares, width;
static uint64_t seed;

static char *corner(long square)
{
    return board.cells + (square / squares * board.cols + square % squares) * (width + 1);
}

/* Opens the two squares, and the wall between them. */
static void dig(long from, long to)
{
    char *first = corner(from < to ? from : to), *last = corner(from < to ? to : from);
    long rows = (last - first) / board.cols + width, cols = (last - first) % board.cols + width;
    for (long row = 0; row < rows; row++)
        memset(first + row * board.cols, '.', (size_t)cols);
}

/* The next square in one of four directions, or -1. */
static long beside(long square, long way)
{
    long row = square / squares + (way == 0) - (way == 1),
         col = square % squares + (way == 2) - (way == 3);
    return row < 0 || row >= squares || col < 0 || col >= squares ? -1 : row * squares + col;
}

static void grow_tree(bool is_bushy)
{
    long *open = zeroed(squares * squares, sizeof *open), count = 1;
    dig(0, 0);
    while (count) {
        long at = is_bushy ? pick(&seed, count) : count - 1, first_way = pick(&seed, 4), next = -1;
        for (long i = 0; i < 4 && (next < 0 || *corner(next) == '.'); i++)
            next = beside(open[at], (first_way + i) % 4);
        if (next < 0 || *corner(next) == '.') {
            open[at] = open[--count];
            continue;
        }
        dig(open[at], next);
        open[count++] = next;
    }
    free(open);
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    width = number(argv[2]);
    squares = (number(argv[1]) + 1) / (width + 1);
    seed = (uint64_t)number(argv[3]);
    board = filled(squares * (width + 1) - 1, squares * (width + 1) - 1, '#');
    grow_tree(argc > 5 && number(argv[5]));
    for (long loops = argc > 4 ? number(argv[4]) : 0; loops > 0; loops--) {
        long from = pick(&seed, squares * squares), to = beside(from, pick(&seed, 4));
        dig(from, to < 0 ? from : to);
    }
    long area = 0;
    for (long i = 0; i < board.rows * board.cols; i++)
        area += board.cells[i] == '.';
    while (area % 3) {
        char *cell = corner(pick(&seed, squares * squares));
        area -= *cell == '.';
        *cell = '#';
    }
    write_board(board);
    free(board.cells);
    return 0;
}
