/*
 * mutate SEED COUNT: writes COUNT copies of each board on standard input, each with a few cells
 * changed. Changes favour the columns round each multiple of 16, where vector code joins up.
 */
#include "board.h"

static long pick_column(uint64_t *seed, long cols)
{
    long col = pick(seed, cols), near_join = col - col % 16 - 1 + pick(seed, 2);
    switch (pick(seed, 4)) {
    case 0:
        return cols - 1;
    case 1:
        return col;
    default:
        return near_join < 0 ? 0 : near_join;
    }
}

static void change(Text board, uint64_t *seed)
{
    long row = pick(seed, board.rows), col = pick_column(seed, board.cols);
    long other_row = row + pick(seed, 3) - 1, other_col = col + pick(seed, 3) - 1;
    char *cell = &board.cells[row * board.cols + col], old = *cell;
    char other = cell_at(board, other_row, other_col), fresh = (char)('!' + pick(seed, 94));
    switch (pick(seed, 5)) {
    case 0:
        *cell = other;
        break;
    case 1:
        *cell = "#.Z"[pick(seed, 3)];
        break;
    case 2:
        if (other != '#') {
            *cell = other;
            board.cells[other_row * board.cols + other_col] = old;
        }
        break;
    default: /* A whole tile takes another label, which often leaves the board right. */
        fresh = pick(seed, 2) ? fresh : other;
        for (long i = 0; i < 9 && old != '#'; i++)
            if (cell_at(board, row + i / 3 - 1, col + i % 3 - 1) == old)
                cell[(i / 3 - 1) * board.cols + i % 3 - 1] = fresh;
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    uint64_t seed = (uint64_t)number(argv[1]);
    for (Text board; read_board(stdin, &board); free(board.cells))
        for (long i = 0; i < number(argv[2]); i++) {
            Text copy = filled(board.rows, board.cols, '.');
            memcpy(copy.cells, board.cells, (size_t)(board.rows * board.cols));
            do
                change(copy, &seed);
            while (pick(&seed, 3) == 0);
            write_board(copy);
            free(copy.cells);
        }
    return 0;
}
