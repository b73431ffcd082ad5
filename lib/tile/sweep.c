#include "sweep.h"

#include "base/memory.h"
#include "kernel/kernel.h"
#include "window.h"

/* The row with this index; the one before row 0 is blank. */
static Row *slot(Sweep *sweep, uint64_t index)
{
    return &sweep->ring[index % LENGTH(sweep->ring)];
}

void sweep_free(Sweep *sweep)
{
    for (size_t i = 0; i < LENGTH(sweep->ring); i++)
        row_free(&sweep->ring[i]);
}

Sweep *sweep_start(Sweep *sweep, Source *source)
{
    sweep->source = source;
    sweep->read = sweep->given = 0;
    sweep->ended = false;
    /* On a small board, new rows would cost more than all the rest. */
    for (Row *row = sweep->ring; row < sweep->ring + LENGTH(sweep->ring); row++) {
        if (row->hole && row->cols == source_cols(source)) {
            row_clear(row);
        } else {
            row_free(row);
            row_init(row, source_cols(source));
        }
    }
    return sweep;
}

static void load(Sweep *sweep, uint64_t index)
{
    Source *source = sweep->source;
    Row *row = slot(sweep, index), *above = slot(sweep, index - 1);
    if (row->any_noted)
        row_clear(row);
    sweep->ended = sweep->ended || !source->next_row(source, row, above);
    if (!sweep->ended) {
        sweep->read++;
    } else if (sweep->read) {
        row_clear(row);
        row->ragged = source->board.cut_short;
    }
    row->index = index;
    if (index && sweep->read)
        kernel()->find_bends(above, row);
}

const Row *sweep_next(Sweep *sweep)
{
    uint64_t index = sweep->given;
    Board *board = &sweep->source->board;
    for (uint64_t ahead = index ? 2 : 0; ahead <= 2; ahead++)
        load(sweep, index + ahead);
    if (sweep->ended && !board->size.rows)
        board->size.rows = sweep->read;
    const Input *input = sweep->source->input;
    if (index == sweep->read || (input && input->error.status))
        return NULL;

    Row *row = slot(sweep, sweep->given++);
    row->above = slot(sweep, index - 1);
    row->below = slot(sweep, index + 1);
    kernel()->find_tiles(row);
    if (board->is_window)
        window_excuse_cut_pieces(board, row);
    return row;
}
