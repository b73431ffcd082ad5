/*
 * rooms ROWS COLS SIDE SEED [HOLES [WALL DOOR]]: writes a grid of square rooms with a door in each
 * inner wall, at a random place. A negative ROWS leaves only the outer ring of rooms. The rooms
 * have HOLES holes between them, and up to two more so that the area divides by 3. Walls are WALL
 * thick and doors DOOR wide, 1 by default.
 */
#include "board.h"

static void dig(Text board, long top, long left, long rows, long cols)
{
    for (long row = top; row < top + rows; row++)
        memset(board.cells + row * board.cols + left, '.', (size_t)cols);
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    long rows = labs(number(argv[1])), cols = number(argv[2]), side = number(argv[3]);
    long wall = argc > 7 ? number(argv[6]) : 1, door = argc > 7 ? number(argv[7]) : 1;
    long pitch = side + wall, holes = argc > 5 ? number(argv[5]) : 0, area = 0;
    uint64_t seed = (uint64_t)number(argv[4]);
    Text board = filled(rows * pitch - wall, cols * pitch - wall, '#');
    for (long i = 0; i < rows * cols; i++) {
        long row = i / cols, col = i % cols, top = row * pitch, left = col * pitch;
        bool across = *argv[1] != '-' || row == 0 || row == rows - 1;
        bool down = *argv[1] != '-' || col == 0 || col == cols - 1;
        if (across || down)
            dig(board, top, left, side, side);
        if (across && col + 1 < cols)
            dig(board, top + pick(&seed, side - door + 1), left + side, door, wall);
        if (down && row + 1 < rows)
            dig(board, top + side, left + pick(&seed, side - door + 1), wall, door);
    }
    for (long i = 0; i < board.rows * board.cols; i++)
        area += board.cells[i] == '.';
    while (holes > 0 || area % 3) {
        long row = pick(&seed, board.rows), col = pick(&seed, board.cols);
        char *cell = &board.cells[row * board.cols + col];
        if (row % pitch < side && col % pitch < side && *cell == '.') {
            *cell = '#';
            area--;
            holes--;
        }
    }
    write_board(board);
    free(board.cells);
    return 0;
}
