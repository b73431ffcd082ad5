#include "fill.h"

#include <stdlib.h>

#include "cli.h"
#include "forced.h"
#include "memory.h"
#include "progress.h"
#include "solver.h"

static int P(const char *n, int d)
{
    const char *e = getenv(n);
    return e ? atoi(e) : d;
}
static int BLOCK, M0, AHEAD, BUDGET, MAXM, VERB, RELAX;

enum { ORDERED = 1, DUE = 2 };

typedef struct {
    size_t top, left, bottom, right; /* inclusive, in the region's frame */
} Box;

typedef struct {
    Region *region;
    Solver *solver;
    uint8_t *marks;
    unsigned attempt;
    size_t block;
    List order, starts; /* the free cells, patch by patch, and where each patch starts */

    Box window;
    Region grid;
    uint8_t *hints;
    size_t grid_room, hints_room;
    List cells, required; /* of the grid */
} Filler;

static void claim_patch(Filler *filler, Spot start)
{
    const Region *region = filler->region;
    List *order = &filler->order;
    size_t stride = region->stride, block = filler->block, first = order->count;
    size_t top = (start / stride - 1) / block * block + 1,
           left = (start % stride - 1) / block * block + 1;
    list_add(&filler->starts, (uint32_t)first);
    list_add(order, start);
    filler->marks[start] = ORDERED;
    for (size_t i = first; i < order->count; i++) {
        Spot spot = order->at[i];
        size_t row = spot / (Spot)stride - top, col = spot % (Spot)stride - left;
        const Spot around[4] = {spot - (Spot)stride, spot - 1, spot + 1, spot + (Spot)stride};
        const bool inside[4] = {row > 0, col > 0, col + 1 < block, row + 1 < block};
        for (size_t j = 0; j < 4; j++)
            if (inside[j] && !(region->cells[around[j]] | filler->marks[around[j]])) {
                filler->marks[around[j]] = ORDERED;
                list_add(order, around[j]);
            }
    }
}

static void order_patches(Filler *filler)
{
    const Region *region = filler->region;
    Spot stride = (Spot)region->stride, spots = (Spot)region_spots(region);
    filler->order.count = filler->starts.count = 0;
    memset(filler->marks, 0, spots);
    for (Spot i = 0; i < spots; i++) {
        Spot root = filler->attempt % 2 ? i : spots - 1 - i;
        if (region->cells[root] | filler->marks[root])
            continue;
        size_t next = filler->order.count;
        for (claim_patch(filler, root); next < filler->order.count; next++) {
            Spot spot = filler->order.at[next],
                 around[4] = {spot - stride, spot - 1, spot + 1, spot + stride};
            for (size_t j = 0; j < 4; j++)
                if (!(region->cells[around[j]] | filler->marks[around[j]]))
                    claim_patch(filler, around[j]);
        }
    }
}

static Box grown(const Region *region, Box box, size_t margin)
{
    return (Box){box.top > margin ? box.top - margin : 1, box.left > margin ? box.left - margin : 1,
                 MIN(box.bottom + margin, region->rows), MIN(box.right + margin, region->cols)};
}

static Spot to_region(const Filler *filler, size_t row, size_t col)
{
    return (Spot)((filler->window.top + row - 1) * filler->region->stride + filler->window.left +
                  col - 1);
}

static bool sticks_out(uint8_t cell, size_t row, size_t col, const Region *grid)
{
    size_t top = row - (cell >> 1 & 1), left = col - (cell & 1);
    return top < 1 || left < 1 || top >= grid->rows || left >= grid->cols;
}

static void open_window(Filler *filler, Box window, bool relaxed)
{
    Region *grid = &filler->grid;
    const Region *region = filler->region;
    filler->window = window;
    grid->rows = window.bottom - window.top + 1;
    grid->cols = window.right - window.left + 1;
    grid->stride = grid->cols + 2;
    size_t spots = region_spots(grid);
    grid->cells = memset(reserve(grid->cells, &filler->grid_room, spots, 1), HOLE, spots);
    filler->hints = memset(reserve(filler->hints, &filler->hints_room, spots, 1), 0, spots);
    filler->required.count = 0;
    for (size_t row = 1; row <= grid->rows; row++)
        for (size_t col = 1; col <= grid->cols; col++) {
            Spot spot = to_region(filler, row, col), local = (Spot)(row * grid->stride + col);
            uint8_t cell = region->cells[spot];
            if (cell & FIXED || (!relaxed && cell && sticks_out(cell, row, col, grid)))
                continue;
            grid->cells[local] = FREE;
            filler->hints[local] = cell;
            bool inner = (row > 1 || window.top == 1) && (col > 1 || window.left == 1) &&
                         (row < grid->rows || window.bottom == region->rows) &&
                         (col < grid->cols || window.right == region->cols);
            if (relaxed ? inner : filler->marks[spot] & DUE)
                list_add(&filler->required, local);
        }
}

static long total_runs, total_fail;
static Outcome solve(Filler *filler, Box window, bool relaxed, uint64_t conflicts)
{
    Region *grid = &filler->grid;
    open_window(filler, window, relaxed);
    total_runs++;
    Outcome outcome = solver_run(filler->solver, grid, &filler->required, filler->hints, conflicts);
    if (VERB > 1 && (outcome != SOLVED || relaxed))
        fprintf(stderr, "%zu,%zu %zux%zu relaxed %d -> %d\n", window.top, window.left, grid->rows,
                grid->cols, relaxed, outcome);
    if (outcome != SOLVED || relaxed)
        return total_fail++, outcome;
    for (size_t row = 1; row <= grid->rows; row++)
        for (size_t col = 1; col <= grid->cols; col++)
            if (grid->cells[row * grid->stride + col] != HOLE)
                filler->region->cells[to_region(filler, row, col)] =
                    grid->cells[row * grid->stride + col];
    return SOLVED;
}

static Outcome fill_patch(Filler *filler, const Spot *spots, size_t count)
{
    Region *region = filler->region;
    Box box = {SIZE_MAX, SIZE_MAX, 0, 0};
    for (size_t i = 0; i < count; i++) {
        filler->marks[spots[i]] |= DUE;
        if (region->cells[spots[i]])
            continue;
        size_t row = spots[i] / (Spot)region->stride, col = spots[i] % (Spot)region->stride;
        box =
            (Box){MIN(box.top, row), MIN(box.left, col), MAX(box.bottom, row), MAX(box.right, col)};
    }
    if (!box.bottom)
        return SOLVED;
    uint64_t budget = (uint64_t)BUDGET << filler->attempt;
    for (size_t margin = (size_t)M0; margin <= (size_t)MAXM << filler->attempt;
         margin += 1 + margin / 2) {
        Box window = grown(region, box, margin);
        Outcome outcome = solve(filler, window, false, budget);
        if (outcome == SOLVED)
            return SOLVED;
        if (margin >= (size_t)RELAX && solve(filler, window, true, budget) == IMPOSSIBLE)
            return IMPOSSIBLE;
    }
    return UNDECIDED;
}

bool fill_region(Region *region, Error *error)
{
    BLOCK = P("BLOCK", 12);
    M0 = P("M0", 3);
    BUDGET = P("BUDGET", 2000);
    MAXM = P("MAXM", 16);
    VERB = P("VERB", 0);
    RELAX = P("RELAX", 3);
    (void)AHEAD;
    if (!force_tiles(region, error))
        return false;
    Filler filler = {
        .region = region, .solver = solver_new(), .marks = allocate(region_spots(region), 1)};
    Outcome outcome = UNDECIDED;
    for (; outcome == UNDECIDED; filler.attempt++) {
        filler.block = (size_t)BLOCK + filler.attempt % 5;
        for (size_t i = 0; i < region_spots(region); i++)
            if (!(region->cells[i] & FIXED))
                region->cells[i] = FREE;
        order_patches(&filler);
        outcome = SOLVED;
        size_t end = filler.order.count;
        for (size_t i = filler.starts.count; outcome == SOLVED && i-- > 0;
             end = filler.starts.at[i]) {
            progress_report("filling", filler.order.count - end, filler.order.count);
            outcome = fill_patch(&filler, filler.order.at + filler.starts.at[i],
                                 end - filler.starts.at[i]);
        }
    }
    if (VERB)
        fprintf(stderr, "att=%u runs=%ld fail=%ld ", filler.attempt, total_runs, total_fail);
    return outcome == SOLVED || fail_as(error, STATUS_NO, "window");
}

void fill_or_fail(Region *region)
{
    Error error;
    if (!fill_region(region, &error))
        cli_fail("internal error: %s", error.text);
}
