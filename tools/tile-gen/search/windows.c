#include "windows.h"

#include <stdlib.h>
#include <string.h>

#include "../pace.h"
#include "patches.h"

enum { BLOCK = 12, FIRST_MARGIN = 3 };
/* All at level 0. */
enum {
    LAST_MARGIN = 16,
    LEAST_CONFLICTS = 500,
    MOST_CONFLICTS = 2000,
};

typedef struct {
    Region *region;
    unsigned level;
    bool *due;            /* the cells that must be covered by now */
    Window patch, window; /* the latest */

    /* The window as the solver sees it. */
    Solver *solver;
    Region grid;
    uint8_t *hints;
    size_t grid_capacity, hints_capacity;
    IntList required;
} Filler;

static Spot spot_in(const Region *region, Window window, size_t row)
{
    return region_spot(region, (Cell){window.at.row + row, window.at.col});
}

static void reset_grid(Filler *filler, Size size)
{
    Region *grid = &filler->grid;
    grid->rows = (size_t)size.rows;
    grid->cols = (size_t)size.cols;
    grid->stride = grid->cols + 2;
    size_t spots = region_spots(grid);
    grid->cells = memset(reserve(grid->cells, &filler->grid_capacity, spots, 1), HOLE, spots);
    filler->hints = memset(reserve(filler->hints, &filler->hints_capacity, spots, 1), 0, spots);
    filler->required.count = 0;
}

/* The tiles that are there now become the solver's first guess. */
static void open_cell(Filler *filler, Cell cell, uint8_t was, bool required)
{
    Spot spot = region_spot(&filler->grid, cell);
    filler->grid.cells[spot] = FREE;
    filler->hints[spot] = was;
    if (required)
        intlist_add(&filler->required, spot);
}

/* A stall loses the whole sweep, so a larger region is worth more patience. */
static Outcome solve_grid(Filler *filler)
{
    uint64_t patience = MIN(LEAST_CONFLICTS + region_spots(filler->region) / 4, MOST_CONFLICTS);
    uint64_t conflicts = patience << MIN(filler->level, 50);
    return solver_run(filler->solver, &filler->grid, &filler->required, filler->hints, conflicts);
}

/* Tries to cover the window's due cells by changing only the tiles that lie wholly in it. */
static bool retile(Filler *filler, Window window)
{
    Region *region = filler->region, *grid = &filler->grid;
    Size boxes = {window.size.rows - 1, window.size.cols - 1};
    reset_grid(filler, window.size);
    for (size_t row = 0; row < grid->rows; row++)
        for (size_t col = 0, spot = spot_in(region, window, row); col < grid->cols; col++, spot++) {
            uint8_t was = region->cells[spot];
            if (!was || (!(was & FIXED) && size_has(boxes, box_around((Cell){row, col}, was & 3))))
                open_cell(filler, (Cell){row, col}, was, filler->due[spot]);
        }
    if (solve_grid(filler) != SOLVED)
        return false;
    for (size_t row = 0; row < grid->rows; row++) {
        const uint8_t *from = grid->cells + region_spot(grid, (Cell){row, 0});
        uint8_t *to = region->cells + spot_in(region, window, row);
        for (size_t col = 0; col < grid->cols; col++)
            to[col] = from[col] == HOLE ? to[col] : from[col];
    }
    return true;
}

/* Whether `core` provably cannot be covered, even by tiles that stick out of it. */
static bool is_hopeless(Filler *filler, Window core)
{
    const Region *region = filler->region;
    Window window = region_grown(region, core, 1);
    reset_grid(filler, window.size);
    for (size_t row = 0; row < window.size.rows; row++)
        for (size_t col = 0; col < window.size.cols; col++) {
            Cell cell = {window.at.row + row, window.at.col + col};
            uint8_t was = region->cells[region_spot(region, cell)];
            if (!(was & FIXED))
                open_cell(filler, (Cell){row, col}, was, window_has(core, cell));
        }
    return solve_grid(filler) == IMPOSSIBLE;
}

/* Cuts as much off each side of a hopeless window as leaves it hopeless. */
static Window shrunk(Filler *filler, Window window)
{
    for (unsigned side = 0; side < 4; side++)
        for (uint64_t cut = MAX(window.size.rows, window.size.cols) / 2; cut;) {
            Window less = window;
            uint64_t *length = side % 2 ? &less.size.cols : &less.size.rows;
            bool fits = cut < *length;
            *length -= cut;
            *(side % 2 ? &less.at.col : &less.at.row) += side < 2 ? cut : 0;
            if (fits && is_hopeless(filler, less))
                window = less;
            else
                cut /= 2;
        }
    return window;
}

/* Makes the patch's cells due, and returns the box round those that are uncovered. */
static Window take_on(Filler *filler, const Spot *spots, size_t count)
{
    Spot stride = (Spot)filler->region->stride, top = UINT32_MAX, left = top, bottom = 0, right = 0;
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        filler->due[*spot] = true;
        if (filler->region->cells[*spot])
            continue;
        top = MIN(top, *spot / stride);
        bottom = MAX(bottom, *spot / stride);
        left = MIN(left, *spot % stride);
        right = MAX(right, *spot % stride);
    }
    return bottom ? (Window){{top - 1, left - 1}, {bottom - top + 1, right - left + 1}}
                  : (Window){0};
}

static Outcome fill_patch(Filler *filler)
{
    uint64_t last = (uint64_t)LAST_MARGIN << MIN(filler->level, 30);
    for (uint64_t margin = FIRST_MARGIN; margin <= last; margin += 1 + margin / 2) {
        filler->window = region_grown(filler->region, filler->patch, margin);
        if (retile(filler, filler->window))
            return SOLVED;
        if (is_hopeless(filler, filler->window))
            return IMPOSSIBLE;
        if (size_equal(filler->window.size, (Size){filler->region->rows, filler->region->cols}))
            break;
    }
    return UNDECIDED;
}

static Outcome sweep(Filler *filler)
{
    Patches patches = patches_of(filler->region, BLOCK + filler->level % 5, filler->level % 2);
    const uint32_t *start = patches.starts.at;
    Outcome outcome = SOLVED;
    for (size_t i = patches.starts.count - 1; outcome == SOLVED && i-- > 0;) {
        filler->patch = take_on(filler, patches.cells.at + start[i], start[i + 1] - start[i]);
        if (!pace_report("filling", patches.cells.count - start[i + 1], patches.cells.count))
            outcome = UNDECIDED;
        else if (filler->patch.size.rows)
            outcome = fill_patch(filler);
    }
    patches_free(&patches);
    return outcome;
}

Outcome sweep_windows(Region *region, unsigned level, Window *where)
{
    Filler filler = {.region = region,
                     .level = level,
                     .due = allocate(region_spots(region), sizeof(bool)),
                     .solver = solver_new()};
    Outcome outcome = sweep(&filler);
    *where = outcome == IMPOSSIBLE ? shrunk(&filler, filler.window)
                                   : region_grown(region, filler.patch, LAST_MARGIN);
    if (outcome != SOLVED)
        region_clear(region);
    solver_free(filler.solver);
    region_free(&filler.grid);
    free(filler.due);
    free(filler.hints);
    free(filler.required.at);
    return outcome;
}
