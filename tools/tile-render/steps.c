#include "steps.h"

#include <stdlib.h>

#include "base/intlist.h"
#include "base/memory.h"
#include "core/recursion.h"

/*
 * Lists each as 4 * box + shape, in reading order. Returns whether the tiling is the
 * recursive one.
 */
static bool collect_tiles(Reader *reader, IntList *tiles)
{
    bool recursive = true;
    for (const Row *row; (row = reader_next_row(reader));) {
        recursive = recursive && recursion_allows(row);
        for (size_t w = 0, col; w < row->words; w++)
            FOR_EACH_BIT (col, row_boxes(row, w), w)
                intlist_add(tiles,
                            (uint32_t)(4 * (row->index * row->cols + col) + row_shape(row, col)));
    }
    return recursive && recursion_fits(reader_board(reader), reader_findings(reader)->holes.count);
}

void steps_start(Steps *steps, Reader *reader, Pace pace)
{
    const HeldBoard *held = reader_held(reader);
    IntList tiles = {0};
    bool recursive = collect_tiles(reader, &tiles);
    *steps = (Steps){held, allocate(held->rows * held->cols, sizeof(uint32_t)), .shown = *held};
    steps->shown.cells = allocate(held->rows, held->cols);
    for (size_t i = 0; i < tiles.count; i++) {
        size_t at = tiles.at[i] / 4;
        Cell box = {at / held->cols, at % held->cols};
        uint64_t step =
            steps->last + (pace == BY_TILE || !i || tiles.at[i - 1] / 4 / held->cols != box.row);
        if (recursive)
            step = pace == BY_TILE ? recursion_rank(held->cols, box) + 1
                                   : lowest_bit(held->cols) - recursion_height(box);
        steps->last = MAX(steps->last, (uint32_t)step);
        for (unsigned part = 0; part < 4; part++)
            if (part != tiles.at[i] % 4)
                steps->step[held_box_cell(held, at, part)] = (uint32_t)step;
    }
    free(tiles.at);
}

void steps_free(Steps *steps)
{
    free(steps->step);
    free(steps->shown.cells);
}

const HeldBoard *steps_show(Steps *steps, uint32_t step)
{
    for (size_t cell = 0; cell < steps->whole->rows * steps->whole->cols; cell++)
        steps->shown.cells[cell] = steps->step[cell] <= step ? steps->whole->cells[cell] : 0;
    return &steps->shown;
}
