#include "load.h"

#include <stdlib.h>

#include "core/sweep.h"
#include "core/tiling.h"
#include "headless.h"
#include "read/held.h"

void loader_open(Loader *loader, const char *path, unsigned base)
{
    *loader = (Loader){.faults = {.most = 1, .base = base}};
    Input *input = &loader->input;
    Span line;
    if (input_open(input, path) && headless_skip_titles(input, &line)) {
        loader->source = tiling_is_header(line) ? tiling_source(input, &loader->faults, -1)
                                                : headless_source(input, &loader->faults);
    } else if (!input->error.status) {
        fail(&input->error, 0, "no board found; a region is rows of . and #");
    }
}

void loader_close(Loader *loader)
{
    if (loader->source)
        loader->source->close(loader->source);
    faults_clear(&loader->faults);
    input_close(&loader->input);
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
                       "the piece \"%c\" at " CELL_FORMAT
                       " is not a tile, so no tiling can keep it (a hole is #)",
                       row->text[cell.col], CELL_ARGS(cell, faults->base));
        }
    }
}

static Region region_of_held(const HeldBoard *held, Loader *loader)
{
    Region region = region_new(held->board.size);
    region.base = loader->faults.base;
    Source *replay = held_source(held, &loader->input);
    Sweep sweep = {0};
    sweep_start(&sweep, replay);
    for (const Row *row; (row = sweep_next(&sweep));)
        copy_row(&region, row, &loader->faults);
    sweep_free(&sweep);
    replay->close(replay);
    return region;
}

bool loader_next(Loader *loader, Region *region, Error *error)
{
    Source *source = loader->source;
    Faults *faults = &loader->faults;
    HeldBoard held = {0};
    faults_clear(faults);
    *error = (Error){0};
    *region = (Region){0};
    bool found = source && source->next_board(source) && held_load(&held, source, true);
    if (found && held.board.is_window)
        fail(error, held.board.line, "--fill needs a whole board, not a window");
    else if (found && !faults->count)
        *region = region_of_held(&held, loader);
    held_free(&held);
    if (faults->count && !error->status) {
        faults_sort(faults);
        fail_as(error, STATUS_NO, "%s", faults->kept->message);
        error->line = faults->kept->line;
        region_free(region);
    }
    return found;
}
