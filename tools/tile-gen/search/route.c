#include "route.h"

#include <stdlib.h>

#include "tile/base/bits.h"

/* The lending of a word's bits to cells, or to chambers. */
typedef struct {
    uint32_t *last_stop; /* that touches each */
    uint8_t *bit;        /* that each has, plus 1 */
    uint64_t lent;
    bool has_run_out;
} Lender;

typedef struct {
    const Region *region;
    const Chambers *chambers;
    uint32_t *stop_of; /* each cell's, plus 1; or 0 */
    uint32_t *area;    /* of each chamber */
    Lender cell_bits, chamber_bits;
    Route *route;
    size_t move_count, move_capacity;
} Planner;

static uint64_t borrow(Lender *lender, uint32_t who)
{
    lender->has_run_out |= !lender->bit[who] && !~lender->lent;
    if (lender->has_run_out)
        return 0;
    if (!lender->bit[who])
        lender->bit[who] = (uint8_t)(1 + lowest_bit(~lender->lent));
    uint64_t mask = (uint64_t)1 << (lender->bit[who] - 1);
    lender->lent |= mask;
    return mask;
}

/* The bit of `who`, if this is its last stop. */
static uint64_t bit_if_done(const Lender *lender, uint32_t who, size_t stop)
{
    return lender->last_stop[who] == stop && lender->bit[who]
               ? (uint64_t)1 << (lender->bit[who] - 1)
               : 0;
}

/* A tile belongs to the first stop among its cells, since by any later one that cell is covered. */
static void add_moves(Planner *planner, size_t stop)
{
    const Region *region = planner->region;
    Spot spot = planner->chambers->order.at[stop];
    size_t option;
    planner->cell_bits.last_stop[spot] = (uint32_t)stop;
    FOR_EACH_BIT (option, region_options(region, spot), 0) {
        Tile tile = region_option(region, spot, (unsigned)option);
        bool is_first = true;
        for (unsigned i = 0; i < 3; i++)
            is_first &= planner->stop_of[region_tile_cell(region, tile, i)] - 1 >= stop;
        if (!is_first)
            continue;
        for (unsigned i = 0; i < 3; i++) {
            Spot cell = region_tile_cell(region, tile, i);
            planner->cell_bits.last_stop[cell] = (uint32_t)stop;
            planner->chamber_bits.last_stop[planner->chambers->chamber[cell]] = (uint32_t)stop;
        }
        Route *route = planner->route;
        route->moves =
            reserve(route->moves, &planner->move_capacity, planner->move_count + 1, sizeof(Move));
        route->moves[planner->move_count++] = (Move){.tile = tile};
    }
    planner->route->stops[stop + 1].first_move = planner->move_count;
}

static void give_bits(Planner *planner, Move *move, Stop *stop, size_t number)
{
    for (unsigned i = 0; i < 3; i++) {
        Spot cell = region_tile_cell(planner->region, move->tile, i);
        uint32_t chamber = planner->chambers->chamber[cell];
        move->cells |= borrow(&planner->cell_bits, cell);
        stop->cells_done |= bit_if_done(&planner->cell_bits, cell, number);
        if (chamber == PASSAGE)
            continue;
        move->chamber = borrow(&planner->chamber_bits, chamber);
        move->in_chamber++;
        uint64_t done = bit_if_done(&planner->chamber_bits, chamber, number);
        stop->chambers_done |= done;
        stop->one |= planner->area[chamber] % 3 == 1 ? done : 0;
        stop->two |= planner->area[chamber] % 3 == 2 ? done : 0;
    }
}

static bool plan_stop(Planner *planner, size_t number)
{
    Stop *stop = &planner->route->stops[number];
    stop->cells_done = stop->cell =
        borrow(&planner->cell_bits, planner->chambers->order.at[number]);
    for (size_t i = stop->first_move; i < stop[1].first_move; i++)
        give_bits(planner, &planner->route->moves[i], stop, number);
    planner->cell_bits.lent &= ~stop->cells_done;
    planner->chamber_bits.lent &= ~stop->chambers_done;
    return !planner->cell_bits.has_run_out && !planner->chamber_bits.has_run_out;
}

static Lender lender_new(size_t borrowers)
{
    return (Lender){allocate(borrowers, sizeof(uint32_t)), .bit = allocate(borrowers, 1)};
}

bool route_plan(Route *route, const Region *region, const Chambers *chambers)
{
    size_t spots = region_spots(region), count = chambers->order.count;
    *route = (Route){allocate(count + 1, sizeof(Stop)), count, NULL};
    Planner planner = {region,
                       chambers,
                       allocate(spots, sizeof(uint32_t)),
                       allocate(chambers->count, sizeof(uint32_t)),
                       lender_new(spots),
                       lender_new(chambers->count),
                       .route = route};
    for (size_t spot = 0; spot < spots; spot++)
        planner.area[chambers->chamber[spot]]++;
    for (size_t stop = 0; stop < count; stop++)
        planner.stop_of[chambers->order.at[stop]] = (uint32_t)stop + 1;
    for (size_t stop = 0; stop < count; stop++)
        add_moves(&planner, stop);
    bool fits = true;
    for (size_t stop = 0; fits && stop < count; stop++)
        fits = plan_stop(&planner, stop);
    void *arrays[] = {planner.stop_of,
                      planner.area,
                      planner.cell_bits.last_stop,
                      planner.cell_bits.bit,
                      planner.chamber_bits.last_stop,
                      planner.chamber_bits.bit};
    for (size_t i = 0; i < LENGTH(arrays); i++)
        free(arrays[i]);
    return fits;
}

void route_free(Route *route)
{
    free(route->stops);
    free(route->moves);
}
