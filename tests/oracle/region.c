/*
 * region FAMILY SIDE SEED: writes a square region.
 *
 *   randomP   P percent of the cells are holes, and a few more until the area divides by 3
 *   greedy    tiles are dropped at random until none fits, and what is left over is holes
 *   sparse    each 10x10 square has one hole
 *   removed   8 percent of the tiles of the tiling on standard input are holes
 *   disc, aztec
 */
#include "board.h"

static void make_area_divide(Text board, uint64_t *seed)
{
    long area = 0;
    for (long i = 0; i < board.rows * board.cols; i++)
        area += board.cells[i] == '.';
    while (area % 3) {
        char *cell = &board.cells[pick(seed, board.rows * board.cols)];
        area -= *cell == '.';
        *cell = '#';
    }
}

static void drop_tiles(Text board, uint64_t *seed)
{
    long count = 4 * board.rows * board.cols, *tiles = zeroed(count, sizeof *tiles);
    for (long i = 0; i < count; i++) {
        long j = pick(seed, i + 1);
        tiles[i] = tiles[j];
        tiles[j] = i;
    }
    for (long i = 0; i < count; i++) {
        long box = tiles[i] / 4;
        if (tile_fits(board, box / board.cols, box % board.cols, tiles[i] % 4))
            paint_tile(board, box / board.cols, box % board.cols, tiles[i] % 4, 'a');
    }
    for (long i = 0; i < board.rows * board.cols; i++)
        board.cells[i] = board.cells[i] == '.' ? '#' : '.';
    free(tiles);
}

static void remove_tiles(Text board, uint64_t *seed)
{
    Text tiling;
    if (!read_board(stdin, &tiling) || tiling.rows != board.rows)
        abort();
    for (long box = 0; box < board.rows * board.cols; box++) {
        long row = box / board.cols, col = box % board.cols;
        char label = (char)('a' + 4 * (row % 4) + col % 4);
        bool removed = pick(seed, 100) < 8;
        for (long part = 0; part < 4 && removed; part++)
            if (cell_at(tiling, row + part / 2, col + part % 2) == label)
                board.cells[box + part / 2 * board.cols + part % 2] = '#';
    }
    free(tiling.cells);
}

static void cut_outline(Text board, bool round)
{
    long side = board.rows;
    for (long i = 0; i < side * side; i++) {
        long y = labs(2 * (i / side) + 1 - side), x = labs(2 * (i % side) + 1 - side);
        if (round ? x * x + y * y > side * side : x + y > side)
            board.cells[i] = '#';
    }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    long side = number(argv[2]);
    uint64_t seed = (uint64_t)number(argv[3]);
    Text board = filled(side, side, '.');
    if (strncmp(argv[1], "random", 6) == 0)
        for (long holes = (long)(strtod(argv[1] + 6, NULL) * (double)(side * side) / 100); holes;) {
            char *cell = &board.cells[pick(&seed, side * side)];
            holes -= *cell == '.';
            *cell = '#';
        }
    else if (strcmp(argv[1], "sparse") == 0)
        for (long i = 0; i < side / 10 * (side / 10); i++) {
            long row = i / (side / 10) * 10 + pick(&seed, 10);
            board.cells[row * side + i % (side / 10) * 10 + pick(&seed, 10)] = '#';
        }
    else if (strcmp(argv[1], "greedy") == 0)
        drop_tiles(board, &seed);
    else if (strcmp(argv[1], "removed") == 0)
        remove_tiles(board, &seed);
    else
        cut_outline(board, strcmp(argv[1], "disc") == 0);
    make_area_divide(board, &seed);
    write_board(board);
    free(board.cells);
    return 0;
}
