#include "load.h"

#include "tile/parse.h"

ReadOptions load_options(const ReadOptions *given)
{
    return (ReadOptions){.from = FROM_REGION,
                         .base = given->base,
                         .hole_mark = given->hole_mark,
                         .empty_mark = given->empty_mark,
                         .hold = HOLD_ALL,
                         .labels = true};
}

static void copy_row(Region *region, const Row *row, Faults *faults)
{
    Spot first = region_spot(region, (Cell){row->index, 0});
    for (size_t w = 0, col; w < row->words; w++) {
        FOR_EACH_BIT (col, row->hole[w], w) {
            region->cells[first + col] = HOLE;
            region->holes++;
        }
        FOR_EACH_BIT (col, row_boxes(row, w), w)
            region_put(region, 4 * (first + (Spot)col) + row_shape(row, col), FIXED);
        if (row->loose[w] && !faults->count) {
            Cell cell = {row->index, 64 * w + lowest_bit(row->loose[w])};
            faults_add(faults, FAULT_SHAPE, cell, row->line,
                       "the piece \"%s\" at " CELL_FORMAT
                       " is not a tile, so no tiling can keep it (a hole is #, or see --hole-mark)",
                       label_text(row_label(row, (size_t)cell.col)).text,
                       CELL_ARGS(cell, faults->base));
        }
    }
}

bool load_region(Reader *reader, Region *region, Error *error)
{
    const Board *board = reader_board(reader);
    Faults *faults = reader_faults(reader);
    if (board->is_window)
        return fail(error, board->line, "--fill needs a whole board, not a window");
    *region = faults->count ? (Region){0} : region_new(board->size);
    region->base = faults->base;
    for (const Row *row; region->cells && (row = reader_next_row(reader));)
        copy_row(region, row, faults);
    if (!faults->count)
        return true;
    faults_sort(faults);
    fail_as(error, STATUS_NO, "%s", faults->kept->message);
    error->line = faults->kept->line;
    region_free(region);
    return false;
}

bool load_more_holes(Region *region, const Expected *given, Error *error)
{
    for (size_t i = 0; i < given->hole_count; i++) {
        Cell hole = given->holes[i];
        if (!check_hole(hole, (Size){region->rows, region->cols}, region->base, error))
            return false;
        uint8_t *cell = &region->cells[region_spot(region, hole)];
        if (*cell & TILED)
            return fail_as(error, STATUS_NO, "no tiling: a given tile covers the hole " CELL_FORMAT,
                           CELL_ARGS(hole, region->base));
        region->holes += *cell == FREE;
        *cell = HOLE;
    }
    return true;
}
