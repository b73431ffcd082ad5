#include "joins.h"

#include <stdlib.h>

#include "../pace.h"
#include "tile/base/bits.h"

/* A rim's width stands for the logarithm of the ways to cover it: 2 for a cell, 3 for a chamber. */
enum { CELL_WIDTH = 2, CHAMBER_WIDTH = 3, NO_LIMIT = 1000 };

enum { PORTS_A_BOX = 5 }; /* its cells, and one chamber */

/* A place on a part's rim. The ports of one cell or chamber are linked in a ring. */
typedef struct {
    uint32_t place; /* a spot; or after all the spots, a chamber */
    uint32_t part, next, previous;
} Port;

typedef struct {
    IntList ports; /* in the order of their places; none once it is finished, or taken in */
    uint32_t join; /* that made it */
} Part;

typedef struct {
    const Chambers *chambers;
    size_t spots;
    Port *ports; /* from 1, and so are the parts */
    Part *parts;
    size_t port_count, part_count;
    Joins *joins;
} JoinPlanner;

/* The tiles of a box that would cover a cell which is looked at closely. */
static Join single_box(const Region *region, const Chambers *chambers, Spot box)
{
    unsigned taken = 0, close = 0, in_chamber = 0;
    for (unsigned i = 0; i < 4; i++) {
        Spot cell = box + region_step(region, i);
        taken |= (unsigned)(region->cells[cell] != FREE) << i;
        close |= (unsigned)chambers->is_close[cell] << i;
        in_chamber |= (unsigned)(chambers->chamber[cell] != PASSAGE) << i;
    }
    Join join = {.box = box};
    for (unsigned shape = 0; shape < 4; shape++)
        if (!(shape_cells(shape) & taken) && shape_cells(shape) & close) {
            join.shapes |= (uint8_t)(1 << shape);
            join.cells |= (uint8_t)shape_cells(shape);
        }
    join.cells_in_chamber = join.cells & (uint8_t)in_chamber;
    return join;
}

/* Gives the newest part a port. `newest` holds each place's, whose ring it enters. */
static void add_port(JoinPlanner *planner, uint32_t *newest, size_t place)
{
    uint32_t port = (uint32_t)planner->port_count++, part = (uint32_t)planner->part_count - 1;
    Port *ports = planner->ports;
    uint32_t previous = newest[place] ? newest[place] : port;
    uint32_t next = newest[place] ? ports[previous].next : port;
    ports[port] =
        (Port){.place = (uint32_t)place, .part = part, .next = next, .previous = previous};
    ports[previous].next = ports[next].previous = newest[place] = port;
    intlist_add(&planner->parts[part].ports, port);
}

static void add_boxes(JoinPlanner *planner, const Region *region, const IntList *boxes)
{
    const Chambers *chambers = planner->chambers;
    uint32_t *newest = allocate(planner->spots + chambers->count, sizeof *newest);
    for (size_t i = 0; i < boxes->count; i++) {
        Join join = planner->joins->at[planner->part_count++] =
            single_box(region, chambers, boxes->at[i]);
        size_t cell;
        uint32_t chamber = PASSAGE;
        FOR_EACH_BIT (cell, join.cells, 0) {
            Spot spot = join.box + region_step(region, (unsigned)cell);
            add_port(planner, newest, spot);
            chamber = MAX(chamber, chambers->chamber[spot]);
        }
        if (chamber != PASSAGE)
            add_port(planner, newest, planner->spots + chamber);
    }
    free(newest);
}

/* A walk along the rims of two parts at once. */
typedef struct {
    const IntList *lists[2];
    size_t passed[2];
    uint32_t place, ports[2]; /* 0 where a part has none there */
    bool stays;               /* on the rim of the two together */
} RimWalk;

static inline bool walk_on(const Port *ports, RimWalk *walk)
{
    uint32_t places[2];
    for (size_t i = 0; i < 2; i++) {
        bool has_more = walk->passed[i] < walk->lists[i]->count;
        walk->ports[i] = has_more ? walk->lists[i]->at[walk->passed[i]] : 0;
        places[i] = has_more ? ports[walk->ports[i]].place : UINT32_MAX;
    }
    walk->place = MIN(places[0], places[1]);
    if (walk->place == UINT32_MAX)
        return false;
    walk->stays = false;
    for (size_t i = 0; i < 2; i++) {
        walk->passed[i] += places[i] == walk->place;
        walk->ports[i] = places[i] == walk->place ? walk->ports[i] : 0;
    }
    for (size_t i = 0; i < 2; i++) {
        uint32_t next = walk->ports[i] ? ports[walk->ports[i]].next : 0;
        walk->stays |= next && next != walk->ports[0] && next != walk->ports[1];
    }
    return true;
}

static unsigned joined_width(const JoinPlanner *planner, uint32_t part, uint32_t other)
{
    unsigned width = 0, bits = 0;
    RimWalk walk = {.lists = {&planner->parts[part].ports, &planner->parts[other].ports}};
    for (; walk_on(planner->ports, &walk); bits++)
        if (walk.stays)
            width += walk.place < planner->spots ? CELL_WIDTH : CHAMBER_WIDTH;
    return bits <= 64 ? width : NO_LIMIT;
}

/* The part beside this one that leaves the narrowest rim, if that is under `limit`; or 0. */
static uint32_t best_neighbour(const JoinPlanner *planner, uint32_t part, unsigned limit)
{
    enum { OTHERS = 3 }; /* all that a cell has; a chamber can have too many to look at */
    const IntList *ports = &planner->parts[part].ports;
    uint32_t best = 0, last = 0;
    for (size_t i = 0; i < ports->count; i++) {
        const Port *port = &planner->ports[planner->ports[ports->at[i]].next];
        for (size_t j = 0; j < OTHERS && port->part != part; j++) {
            if (port->part != last && port->part != best) {
                unsigned width = joined_width(planner, part, last = port->part);
                best = width < limit ? last : best;
                limit = MIN(limit, width);
            }
            port = &planner->ports[port->next];
        }
    }
    return best;
}

/* A close cell must be covered once, and a chamber must be left with a multiple of 3. */
static void set_target(const JoinPlanner *planner, Join *join, uint32_t place, uint64_t mask)
{
    const Chambers *chambers = planner->chambers;
    if (place < planner->spots && !chambers->is_close[place])
        return;
    uint32_t cover = place < planner->spots ? 1 : chambers->area[place - planner->spots] % 3;
    join->due |= mask;
    join->target.one |= cover == 1 ? mask : 0;
    join->target.two |= cover == 2 ? mask : 0;
}

/* `part` takes in `other`, and the next join says how. */
static void take_in(JoinPlanner *planner, uint32_t part, uint32_t other)
{
    Port *ports = planner->ports;
    Part *first = &planner->parts[part], *second = &planner->parts[other];
    Part whole = {.join = (uint32_t)planner->joins->count++};
    Join *join = &planner->joins->at[whole.join];
    join->halves[0] = first->join;
    join->halves[1] = second->join;
    RimWalk walk = {.lists = {&first->ports, &second->ports}};
    for (uint64_t mask = 1; walk_on(ports, &walk); mask <<= 1) {
        join->rims[0] |= walk.ports[0] ? mask : 0;
        join->rims[1] |= walk.ports[1] ? mask : 0;
        join->chambers |= walk.place >= planner->spots ? mask : 0;
        if (!walk.stays) {
            set_target(planner, join, walk.place, mask);
            continue;
        }
        uint32_t kept = MAX(walk.ports[0], walk.ports[1]);
        uint32_t spare = MIN(walk.ports[0], walk.ports[1]);
        if (spare) {
            ports[ports[spare].previous].next = ports[spare].next;
            ports[ports[spare].next].previous = ports[spare].previous;
        }
        ports[kept].part = part;
        intlist_add(&whole.ports, kept);
        join->rim |= mask;
    }
    free(first->ports.at);
    free(second->ports.at);
    *first = whole;
    *second = (Part){0};
}

/* Makes every join that leaves a rim narrower than `limit`. */
static bool join_under(JoinPlanner *planner, unsigned limit)
{
    for (uint32_t part = 1; part < planner->part_count; part++) {
        for (uint32_t other; (other = best_neighbour(planner, part, limit));)
            take_in(planner, part, other);
        if (limit == NO_LIMIT && planner->parts[part].ports.count)
            return false;
    }
    return pace_tick();
}

bool plan_joins(Joins *joins, const Region *region, const Chambers *chambers)
{
    /* Under 21, three corridors that are 3 wide can meet; wider rims cost more than they save. */
    static const unsigned limits[] = {13, 17, 21, NO_LIMIT};
    IntList boxes = {0};
    for (Spot box = 0; box + region->stride + 1 < region_spots(region); box++)
        if (single_box(region, chambers, box).shapes)
            intlist_add(&boxes, box);
    *joins = (Joins){allocate(2 * boxes.count + 1, sizeof(Join)), 1};
    JoinPlanner planner = {.chambers = chambers,
                           .spots = region_spots(region),
                           .joins = joins,
                           .port_count = 1,
                           .part_count = 1};
    planner.ports = allocate(PORTS_A_BOX * boxes.count + 1, sizeof(Port));
    planner.parts = allocate(boxes.count + 1, sizeof(Part));
    add_boxes(&planner, region, &boxes);
    for (uint32_t part = 1; part < planner.part_count; part++)
        take_in(&planner, part, 0);
    bool fits = true;
    for (size_t i = 0; fits && i < LENGTH(limits); i++)
        fits = join_under(&planner, limits[i]);
    for (size_t part = 0; part < planner.part_count; part++)
        free(planner.parts[part].ports.at);
    free(planner.parts);
    free(planner.ports);
    free(boxes.at);
    return fits;
}
