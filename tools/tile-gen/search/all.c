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
} Walk;

static Spot first_free(const Walk *walk)
{
    Spot spot = walk->depth ? walk->path[walk->depth - 1].spot : 0;
    while (walk->region->cells[spot])
        spot++;
    return spot;
}

static Choice *open_choice(Walk *walk)
{
    Spot spot = first_free(walk);
    walk->path[walk->depth] = (Choice){spot, (uint16_t)region_options(walk->region, spot)};
    return &walk->path[walk->depth++];
}

static void take(Walk *walk, Choice *choice, unsigned option)
{
    choice->untried &= (uint16_t) ~(1u << option);
    region_put(walk->region, region_option(walk->region, choice->spot, option), 0);
}

static void lift_latest(Walk *walk)
{
    Spot spot = walk->path[walk->depth - 1].spot;
    uint8_t cell = walk->region->cells[spot];
    if (cell)
        region_lift(walk->region, region_option(walk->region, spot, option_taken(cell)));
}

/* Moves to the next untried tile at a depth beyond `floor`. False if there is none. */
static bool advance(Walk *walk, size_t floor)
{
    for (; walk->depth > floor; walk->depth--) {
        Choice *choice = &walk->path[walk->depth - 1];
        lift_latest(walk);
        if (choice->untried) {
            take(walk, choice, lowest_bit(choice->untried));
            return true;
        }
    }
    return false;
}

/* Completes the path with the tiles of `tiled`, whose cells are the region's from `offset` on. */
static void follow(Walk *walk, const Region *tiled, Spot offset)
{
    while (walk->depth < walk->tiles) {
        Choice *choice = open_choice(walk);
        take(walk, choice, option_taken(tiled->cells[choice->spot - offset]));
    }
}

static bool ask(Walk *walk)
{
    const Region *region = walk->region;
    uint64_t row = region_cell(region, first_free(walk)).row;
    Spot offset = (Spot)(row * region->stride);
    Region rest = region_new((Size){region->rows - row, region->cols});
    for (size_t spot = region->stride; spot < region_spots(&rest); spot++)
        rest.cells[spot] = region->cells[offset + spot] ? HOLE : FREE;
    Error none;
    bool has_tiling = fill_region(&rest, &none);
    if (has_tiling)
        follow(walk, &rest, offset);
    region_free(&rest);
    return has_tiling;
}

/* Extends the path to a tiling if there is one, and otherwise leaves it as it was. */
static bool complete(Walk *walk)
{
    size_t floor = walk->depth;
    for (unsigned steps = 0; steps < PATIENCE; steps++) {
        if (walk->depth == walk->tiles)
            return true;
        open_choice(walk);
        if (!advance(walk, floor))
            return false;
    }
    for (; walk->depth > floor; walk->depth--)
        lift_latest(walk);
    return ask(walk);
}

static bool next_tiling(Walk *walk)
{
    while (advance(walk, 0)) {
        if (complete(walk))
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
    Walk walk = {.region = &upright, .tiles = region_clear(&upright) / 3};
    walk.path = allocate(walk.tiles, sizeof *walk.path);
    follow(&walk, &first, 0);
    region_free(&first);
    uint64_t visited = 0;
    do
        if (is_wide)
            region_transpose(region, &upright);
    while (visit(context) && pace_report("listing", ++visited, 0) && next_tiling(&walk));
    free(walk.path);
    if (is_wide)
        region_free(&upright);
}
