#include "window.h"

#include <string.h>

/* Is there a tile on the whole board whose cells in the window are just `a` and `b`? */
static bool can_be_completed(const Board *board, Cell a, Cell b)
{
    Window window = {board->at, board->size};
    for (unsigned place = 0; place < 4; place++) {
        Cell box = box_around(a, place);
        unsigned own = 0, outside = 0;
        if (!size_has(board->whole, box) || !size_has(board->whole, box_cell(box, 3)))
            continue;
        for (unsigned part = 0; part < 4; part++) {
            Cell cell = box_cell(box, part);
            own += cell_equal(cell, a) || cell_equal(cell, b);
            outside += !window_has(window, cell);
        }
        if (own == (cell_equal(a, b) ? 1u : 2u) && own + outside >= 3)
            return true;
    }
    return false;
}

static bool is_cut_piece(const Board *board, const Row *row, size_t col)
{
    bool left = bit(row->left, col), right = bit(row->left, col + 1);
    bool up = bit(row->up, col), down = bit(row->below->up, col);
    Cell cell = {board->at.row + row->index, board->at.col + col};
    Cell other = {cell.row + down - up, cell.col + right - left};
    if (left || right || up || down) {
        const Row *other_row = up ? row->above : down ? row->below : row;
        if (!bit(row->tip, col) || !bit(other_row->tip, col + right - left))
            return false;
    }
    return can_be_completed(board, cell, other);
}

void window_excuse_cut_pieces(const Board *board, Row *row)
{
    memset(row->cut, 0, row->words * sizeof *row->cut);
    if (!row->any_loose)
        return;
    row->any_loose = false;
    for (size_t w = 0, col; w < row->words; w++) {
        FOR_EACH_BIT (col, row->loose[w], w)
            if (is_cut_piece(board, row, col))
                set_bit(row->cut, col);
        row->loose[w] &= ~row->cut[w];
        row->any_loose |= row->loose[w] != 0;
    }
}
