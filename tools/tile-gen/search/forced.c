#include "forced.h"

#include <stdlib.h>

#include "../flood.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"

typedef struct {
    Spot first;
    size_t area;
} Room;

/* Places the cell's tile if it has just one. False if it is free and has none. */
static bool force(Region *region, Spot spot, IntList *placed)
{
    if (region->cells[spot])
        return true;
    unsigned options = region_options(region, spot);
    if (options && !(options & (options - 1))) {
        Tile tile = region_option(region, spot, lowest_bit(options));
        region_put(region, tile, FIXED);
        intlist_add(placed, tile);
    }
    return options;
}

Spot follow_up(Region *region, IntList *placed)
{
    for (size_t i = 0; i < placed->count; i++)
        for (Spot near = 0; near < NEAR_SPOTS; near++) {
            Spot spot = region_near(region, placed->at[i], near);
            if (!force(region, spot, placed))
                return spot;
        }
    return NO_SPOT;
}

/* The smallest room whose area is no multiple of 3. */
static Room odd_room(const Region *region)
{
    bool *seen = allocate(region_spots(region), sizeof *seen);
    IntList cells = {0};
    Room room = {NO_SPOT, SIZE_MAX};
    for (Spot spot = 0; spot < region_spots(region) && pace_allows_step(); spot++) {
        if (region->cells[spot] | seen[spot])
            continue;
        flood_room(region, spot, seen, &cells);
        if (cells.count % 3 && cells.count < room.area)
            room = (Room){spot, cells.count};
    }
    free(cells.at);
    free(seen);
    return room;
}

bool has_odd_room(const Region *region)
{
    return odd_room(region).first != NO_SPOT;
}

static bool fail_unreachable(const Region *region, Spot spot, const char *when, Error *error)
{
    return fail_as(error, STATUS_NO, "%sno tile can reach cell " CELL_FORMAT, when,
                   CELL_ARGS(region_cell(region, spot), region->base));
}

static bool check_rooms(const Region *region, const char *when, Spot *where, Error *error)
{
    Room room = odd_room(region);
    *where = room.first;
    return room.first == NO_SPOT ||
           fail_as(error, STATUS_NO,
                   "%sthe room at cell " CELL_FORMAT
                   " has %zu cells, and %zu is not a multiple of 3",
                   when, CELL_ARGS(region_cell(region, room.first), region->base), room.area,
                   room.area);
}

bool force_tiles(Region *region, Spot *where, Error *error)
{
    static const char later[] = "once the forced tiles are placed, ";
    IntList single = {0}, placed = {0};
    Spot stuck = NO_SPOT;
    for (Spot spot = 0; spot < region_spots(region) && stuck == NO_SPOT && pace_allows_step();
         spot++) {
        unsigned options = region->cells[spot] ? 3 : region_options(region, spot);
        if (!options)
            stuck = spot;
        else if (!(options & (options - 1)))
            intlist_add(&single, spot);
    }
    bool possible = stuck == NO_SPOT ? check_rooms(region, "", where, error)
                                     : fail_unreachable(region, stuck, "", error);
    for (size_t i = 0; possible && i < single.count; i++, placed.count = 0) {
        stuck = force(region, single.at[i], &placed) ? follow_up(region, &placed) : single.at[i];
        possible = stuck == NO_SPOT || fail_unreachable(region, stuck, later, error);
    }
    if (stuck != NO_SPOT)
        *where = stuck;
    free(single.at);
    free(placed.at);
    return possible && (!single.count || check_rooms(region, later, where, error));
}
