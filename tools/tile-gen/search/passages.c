#include "passages.h"

#include <stdlib.h>

#include "../pace.h"
#include "forced.h"
#include "travel.h"
#include "windows.h"

enum {
    ROUNDS = 24,             /* of solving the easier problem again, at level 0 */
    FRONTIERS = 1 << 15,     /* likewise, that a search may remember, */
    FRONTIERS_A_STOP = 8,    /* and so many more for each stop */
    MOST_FRONTIERS = 1 << 23 /* at any level: their table takes 512 MiB */
};

typedef struct {
    Region *region;
    unsigned level;
    bool *watched;
    Error *reason;
} Attempt;

static void explain(const Attempt *attempt, const Chambers *chambers, size_t farthest)
{
    const Region *region = attempt->region;
    Cell first = region_cell(region, chambers->order.at[0]),
         last = region_cell(region, chambers->order.at[farthest]);
    fail_as(attempt->reason, STATUS_NO,
            chambers->count > 1
                ? "the doors and corridors cannot be covered so that each open space between them "
                  "keeps a multiple of 3 cells: every way from cell " CELL_FORMAT
                  " on fails by cell " CELL_FORMAT
                : "the region is narrow enough to try every way from cell " CELL_FORMAT
                  " on, and each fails by cell " CELL_FORMAT,
            CELL_ARGS(first, region->base), CELL_ARGS(last, region->base));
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
static Outcome solve_passages(const Attempt *attempt, unsigned width, Region *trial)
{
    Chambers chambers = chambers_of(trial, width, attempt->watched);
    Route route = {0};
    Journey journey = {0};
    Outcome outcome = UNDECIDED;
    if (chambers.order.count && route_plan(&route, trial, &chambers)) {
        uint64_t most = (FRONTIERS + (uint64_t)FRONTIERS_A_STOP * route.count)
                        << 2 * MIN(attempt->level, 8);
        outcome = travel(&route, (size_t)MIN(most, MOST_FRONTIERS), &journey);
    }
    if (outcome == IMPOSSIBLE)
        explain(attempt, &chambers, journey.farthest);
    keep_in_passages(trial, &chambers, &journey.tiles);
    free(journey.tiles.at);
    route_free(&route);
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
static void watch(Attempt *attempt, Window failure)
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

static Outcome try_width(Attempt *attempt, unsigned width)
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
    Attempt attempt = {region, level, allocate(region_spots(region), sizeof(bool)), reason};
    Outcome outcome = UNDECIDED;
    for (size_t i = 0; outcome == UNDECIDED && i < LENGTH(widths); i++)
        outcome = try_width(&attempt, widths[i]);
    free(attempt.watched);
    return outcome;
}
