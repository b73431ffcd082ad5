#include "lookahead.h"

#include <stdlib.h>

#include "../flood.h"
#include "../pace.h"
#include "forced.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"

enum { NEARBY = 1024 }; /* cells of a flood; a larger room is rarely cut off */

typedef enum { UNSEEN, THIS_FLOOD, EARLIER_FLOOD } Mark;
typedef enum { CLOSED, MERGED, WIDE } Enclosure;

typedef struct {
    Region *region;
    uint8_t *marks;
    IntList placed, flooded;
    bool has_merged; /* this flood has met an earlier one */
} Scout;

static bool claim_nearby(void *context, Spot spot)
{
    Scout *scout = context;
    scout->has_merged |= scout->marks[spot] == EARLIER_FLOOD;
    if (scout->marks[spot] != UNSEEN)
        return false;
    scout->marks[spot] = THIS_FLOOD;
    return true;
}

/* Adds the nearby cells of a room to `flooded`, and says whether that is all of it. */
static Enclosure flood_nearby(Scout *scout, Spot start)
{
    IntList *cells = &scout->flooded;
    size_t first = cells->count;
    scout->has_merged = false;
    scout->marks[start] = THIS_FLOOD;
    intlist_add(cells, start);
    flood(scout->region, cells, first, first + NEARBY, claim_nearby, scout);
    for (size_t i = first; i < cells->count; i++)
        scout->marks[cells->at[i]] = EARLIER_FLOOD;
    return scout->has_merged ? MERGED : cells->count > first + NEARBY ? WIDE : CLOSED;
}

/*
 * Any new room borders on the placed tiles. The areas sum to a multiple of 3, so one wide room
 * needs no counting, and only where there may be two is the whole region searched.
 */
static bool cuts_off_odd_room(Scout *scout)
{
    const Region *region = scout->region;
    IntList *cells = &scout->flooded;
    size_t wide = 0;
    bool odd = false;
    for (size_t i = 0; i < NEAR_SPOTS * scout->placed.count && !odd; i++) {
        Spot spot = region_near(region, scout->placed.at[i / NEAR_SPOTS], i % NEAR_SPOTS);
        size_t before = cells->count;
        if (region->cells[spot] || scout->marks[spot] != UNSEEN)
            continue;
        Enclosure extent = flood_nearby(scout, spot);
        wide += extent == WIDE;
        odd = extent == CLOSED && (cells->count - before) % 3;
    }
    while (cells->count)
        scout->marks[cells->at[--cells->count]] = UNSEEN;
    return odd || (wide > 1 && has_odd_room(region));
}

static bool tile_survives(Scout *scout, Tile tile)
{
    IntList *placed = &scout->placed;
    intlist_add(placed, tile);
    region_put(scout->region, tile, FIXED);
    bool survives = follow_up(scout->region, placed) == NO_SPOT && !cuts_off_odd_room(scout);
    while (placed->count)
        region_lift(scout->region, placed->at[--placed->count]);
    return survives;
}

static bool try_cell(Scout *scout, Spot spot, bool *changed, Error *error)
{
    Region *region = scout->region;
    unsigned options = region_options(region, spot), survivors = 0;
    Tile survivor = 0;
    if (count_bits(options) == 12)
        return true;
    for (; options && survivors < 2; options &= options - 1) {
        Tile tile = region_option(region, spot, lowest_bit(options));
        if (tile_survives(scout, tile)) {
            survivors++;
            survivor = tile;
        }
    }
    if (!survivors)
        return fail_as(error, STATUS_NO,
                       "each tile that could cover cell " CELL_FORMAT
                       " puts a cell out of reach, or "
                       "cuts off a room whose area is not a multiple of 3",
                       CELL_ARGS(region_cell(region, spot), region->base));
    if (survivors > 1)
        return true;
    region_put(region, survivor, FIXED);
    *changed = true;
    return force_tiles(region, &(Spot){0}, error);
}

bool look_ahead(Region *region, Window window, bool *changed, Error *error)
{
    Scout scout = {region, .marks = allocate(region_spots(region), 1)};
    bool possible = true;
    for (uint64_t row = 0; possible && row < window.size.rows && pace_tick(); row++)
        for (uint64_t col = 0; possible && col < window.size.cols; col++) {
            Spot spot = region_spot(region, (Cell){window.at.row + row, window.at.col + col});
            possible = region->cells[spot] || try_cell(&scout, spot, changed, error);
        }
    free(scout.marks);
    free(scout.placed.at);
    free(scout.flooded.at);
    return possible;
}
