/*
 * A depth-first search: the first free cell has at most four tiles, so each tiling is one path.
 *
 * Such a search can wander for ages in a branch that has no tiling. So each new branch gets only a
 * few steps; if they settle nothing, fill_region() decides it, and either the branch is dropped or
 * its tiling becomes the next path. Between two boards there is thus little work, at any size.
 *
 * A mistake shows only when the next row is covered, so the search runs along the short side.
 */
#include "all.h"

#include <stdlib.h>

#include "../pace.h"
#include "fill.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"

enum { PATIENCE = 2000 }; /* tiles tried in a branch before asking */

typedef struct {
    Spot spot;
    uint16_t untried; /* options */
} Choice;

typedef struct {
    Region *region;
    Choice *path;
    size_t depth, tiles;
} Backtrack;

static Spot first_free(const Backtrack *search)
{
    Spot spot = search->depth ? search->path[search->depth - 1].spot : 0;
    while (search->region->cells[spot])
        spot++;
    return spot;
}

static Choice *open_choice(Backtrack *search)
{
    Spot spot = first_free(search);
    search->path[search->depth] = (Choice){spot, (uint16_t)region_options(search->region, spot)};
    return &search->path[search->depth++];
}

static void take(Backtrack *search, Choice *choice, unsigned option)
{
    choice->untried &= (uint16_t) ~(1u << option);
    region_put(search->region, region_option(search->region, choice->spot, option), 0);
}

static void lift_latest(Backtrack *search)
{
    Spot spot = search->path[search->depth - 1].spot;
    uint8_t cell = search->region->cells[spot];
    if (cell)
        region_lift(search->region, region_option(search->region, spot, option_taken(cell)));
}

/* Moves to the next untried tile at a depth beyond `floor`. False if there is none. */
static bool advance(Backtrack *search, size_t floor)
{
    for (; search->depth > floor; search->depth--) {
        Choice *choice = &search->path[search->depth - 1];
        lift_latest(search);
        if (choice->untried) {
            take(search, choice, lowest_bit(choice->untried));
            return true;
        }
    }
    return false;
}

/* Completes the path with the tiles of `tiled`, whose cells are the region's from `offset` on. */
static void follow(Backtrack *search, const Region *tiled, Spot offset)
{
    while (search->depth < search->tiles) {
        Choice *choice = open_choice(search);
        take(search, choice, option_taken(tiled->cells[choice->spot - offset]));
    }
}

static bool ask(Backtrack *search)
{
    const Region *region = search->region;
    uint64_t row = region_cell(region, first_free(search)).row;
    Spot offset = (Spot)(row * region->stride);
    Region rest = region_new((Size){region->rows - row, region->cols});
    for (size_t spot = region->stride; spot < region_spots(&rest); spot++)
        rest.cells[spot] = region->cells[offset + spot] ? HOLE : FREE;
    Error none;
    bool has_tiling = fill_region(&rest, &none);
    if (has_tiling)
        follow(search, &rest, offset);
    region_free(&rest);
    return has_tiling;
}

/* Extends the path to a tiling if there is one, and otherwise leaves it as it was. */
static bool complete(Backtrack *search)
{
    size_t floor = search->depth;
    for (unsigned steps = 0; steps < PATIENCE; steps++) {
        if (search->depth == search->tiles)
            return true;
        open_choice(search);
        if (!advance(search, floor))
            return false;
    }
    for (; search->depth > floor; search->depth--)
        lift_latest(search);
    return ask(search);
}

static bool next_tiling(Backtrack *search)
{
    while (advance(search, 0)) {
        if (complete(search))
            return true;
        if (!pace_was_in_time(&(Error){0}))
            break;
    }
    return false;
}

void visit_all(Region *region, bool (*visit)(void *context), void *context)
{
    bool is_wide = region->cols > region->rows;
    Region upright = is_wide ? region_new((Size){region->cols, region->rows}) : *region;
    if (is_wide)
        region_transpose(&upright, region);
    Region first = region_copy(&upright);
    Backtrack search = {.region = &upright, .tiles = region_clear(&upright) / 3};
    search.path = allocate(search.tiles, sizeof *search.path);
    follow(&search, &first, 0);
    region_free(&first);
    uint64_t visited = 0;
    do
        if (is_wide)
            region_transpose(region, &upright);
    while (visit(context) && pace_report("listing", ++visited, 0) && next_tiling(&search));
    free(search.path);
    if (is_wide)
        region_free(&upright);
}
