#include "passages.h"

#include <stdlib.h>

#include "../pace.h"
#include "forced.h"
#include "ways.h"
#include "windows.h"

enum {
    ROUNDS = 24,    /* of solving the easier problem again, at level 0 */
    WAYS = 1 << 10, /* likewise, that are kept for one part */
};

typedef struct {
    Region *region;
    unsigned level;
    bool *watched;
    Error *reason;
} PassageSearch;

/* `tiles` has one for each box of the part that cannot be covered. */
static void explain(const PassageSearch *attempt, const Chambers *chambers, const IntList *tiles)
{
    const Region *region = attempt->region;
    Cell least = {UINT64_MAX, UINT64_MAX}, most = {0, 0};
    for (size_t i = 0; i < 3 * tiles->count; i++) {
        Cell cell =
            region_cell(region, region_tile_cell(region, tiles->at[i / 3], (unsigned)(i % 3)));
        least = (Cell){MIN(least.row, cell.row), MIN(least.col, cell.col)};
        most = (Cell){MAX(most.row, cell.row), MAX(most.col, cell.col)};
    }
    fail_as(attempt->reason, STATUS_NO,
            chambers->count > 1
                ? "the doors and corridors cannot be covered so that each open space between them "
                  "keeps a multiple of 3 cells: every way fails between cells " CELL_FORMAT
                  " and " CELL_FORMAT
                : "the region is narrow enough to try every way, and each fails between "
                  "cells " CELL_FORMAT " and " CELL_FORMAT,
            CELL_ARGS(least, region->base), CELL_ARGS(most, region->base));
}

static void keep_in_passages(Region *trial, const Chambers *chambers, const IntList *tiles)
{
    for (size_t i = 0; i < tiles->count; i++) {
        Tile tile = tiles->at[i];
        bool is_in_passage = false;
        for (unsigned cell = 0; cell < 3; cell++)
            is_in_passage |= chambers->chamber[region_tile_cell(trial, tile, cell)] == PASSAGE;
        if (is_in_passage)
            region_put(trial, tile, FIXED);
    }
}

/* Solves the easier problem, and puts the tiles of its passages on `trial`. */
static Outcome solve_passages(const PassageSearch *attempt, unsigned width, Region *trial)
{
    Chambers chambers = chambers_of(trial, width, attempt->watched);
    Joins joins;
    IntList tiles = {0};
    Outcome outcome = UNDECIDED;
    if (plan_joins(&joins, trial, &chambers))
        outcome = find_way(&joins, (size_t)WAYS << 2 * MIN(attempt->level, 5), &tiles);
    if (outcome == IMPOSSIBLE)
        explain(attempt, &chambers, &tiles);
    if (outcome == SOLVED)
        keep_in_passages(trial, &chambers, &tiles);
    free(tiles.at);
    free(joins.at);
    chambers_free(&chambers);
    return outcome;
}

static Outcome sweep_chambers(Region *trial, unsigned level, Window *failure)
{
    Spot spot;
    if (force_tiles(trial, &spot, &(Error){0}))
        return sweep_windows(trial, level, failure);
    *failure = (Window){region_cell(trial, spot), {1, 1}};
    return IMPOSSIBLE;
}

/* Watches the cells round a failure, with the least margin that takes in new ones. */
static void watch(PassageSearch *attempt, Window failure)
{
    enum { MOST_MARGIN = 8 };
    const Region *region = attempt->region;
    bool is_new = false;
    for (uint64_t margin = 1; !is_new && margin <= MOST_MARGIN; margin++) {
        Window window = region_grown(region, failure, margin);
        for (uint64_t row = 0; row < window.size.rows; row++)
            for (uint64_t col = 0; col < window.size.cols; col++) {
                Spot spot = region_spot(region, (Cell){window.at.row + row, window.at.col + col});
                is_new |= !region->cells[spot] && !attempt->watched[spot];
                attempt->watched[spot] = true;
            }
    }
}

static Outcome try_width(PassageSearch *attempt, unsigned width)
{
    Region *region = attempt->region;
    memset(attempt->watched, false, region_spots(region));
    for (unsigned round = 0; round < ROUNDS * (1 + attempt->level) && pace_tick(); round++) {
        Region trial = region_copy(region);
        Window failure;
        Outcome easier = solve_passages(attempt, width, &trial);
        Outcome whole =
            easier == SOLVED ? sweep_chambers(&trial, attempt->level, &failure) : easier;
        /* Only what was FIXED before stays so, since other tilings may differ in the rest. */
        for (size_t spot = 0; whole == SOLVED && spot < region_spots(region); spot++)
            if (!region->cells[spot])
                region->cells[spot] = trial.cells[spot] & (uint8_t)~FIXED;
        region_free(&trial);
        if (easier != SOLVED || whole != IMPOSSIBLE)
            return whole;
        watch(attempt, failure);
    }
    return UNDECIDED;
}

/* Wide passages see most. But among scattered holes, only a narrow square finds any chamber. */
Outcome fill_passages_first(Region *region, unsigned level, Error *reason)
{
    static const unsigned widths[] = {5, 1, 3, 2};
    PassageSearch attempt = {.region = region,
                             .level = level,
                             .watched = allocate(region_spots(region), sizeof(bool)),
                             .reason = reason};
    Outcome outcome = UNDECIDED;
    for (size_t i = 0; outcome == UNDECIDED && i < LENGTH(widths); i++)
        outcome = try_width(&attempt, widths[i]);
    free(attempt.watched);
    return outcome;
}
