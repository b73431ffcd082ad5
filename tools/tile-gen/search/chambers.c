#include "chambers.h"

#include <stdlib.h>

#include "../flood.h"

enum {
    LEAST_CHAMBER = 36, /* cells; in less space, the area says little about whether tiles fit */
    LARGEST_NOOK = 64,  /* cells, with those round it */
};

#define CONTESTED UINT32_MAX /* by two chambers */

/* A passage, with the cells of chambers that its tiles could reach. */
typedef struct {
    uint32_t chamber; /* the first that it touches */
    uint32_t start, end;
} Stretch;

typedef struct {
    const Region *region;
    const bool *watched;
    Spot side; /* of the square */
    Chambers chambers;
    bool *is_open; /* the cells that the present flood may take */
    IntList cells;
} Mapper;

static bool claim_open(void *context, Spot spot)
{
    bool *is_open = context, was_open = is_open[spot];
    is_open[spot] = false;
    return was_open;
}

/* Appends to `cells` the open ones that are connected to `start`, and closes them. */
static void take_open(Mapper *mapper, IntList *cells, Spot start, Reach reach)
{
    mapper->is_open[start] = false;
    intlist_add(cells, start);
    flood(mapper->region, cells, cells->count - 1, SIZE_MAX, reach, claim_open, mapper->is_open);
}

/* The free cells by their distance from the first of their room. */
static IntList cells_outwards(Mapper *mapper)
{
    const Region *region = mapper->region;
    IntList cells = {0};
    memset(mapper->is_open, true, region_spots(region));
    for (Spot spot = 0; spot < region_spots(region); spot++)
        if (!region->cells[spot] && mapper->is_open[spot])
            take_open(mapper, &cells, spot, BY_SIDES);
    return cells;
}

/* Opens the cells at which the square's top left corner can stand. */
static void open_corners(Mapper *mapper)
{
    const Region *region = mapper->region;
    uint8_t *largest = allocate(region_spots(region), 1); /* square with its corner there */
    for (size_t spot = region_spots(region); spot-- > 0;) {
        const uint8_t *below = largest + spot + (region->cells[spot] ? 0 : region->stride);
        if (!region->cells[spot])
            largest[spot] = (uint8_t)(1 + MIN(MIN(below[0], below[1]), MIN(largest[spot + 1], 99)));
        mapper->is_open[spot] = largest[spot] >= mapper->side;
    }
    free(largest);
}

/* Gives a new chamber what the square covers from each of mapper->cells. */
static void paint_chamber(Mapper *mapper)
{
    Spot stride = (Spot)mapper->region->stride, side = mapper->side;
    uint32_t number = mapper->chambers.count++;
    for (size_t i = 0; i < mapper->cells.count; i++)
        for (Spot row = 0; row < side; row++) {
            uint32_t *cell = mapper->chambers.chamber + mapper->cells.at[i] + row * stride;
            for (Spot col = 0; col < side; col++)
                cell[col] = cell[col] == PASSAGE || cell[col] == number ? number : CONTESTED;
        }
}

static Spot neighbour(const Region *region, Spot spot, Spot i)
{
    return spot + (i / 3 - 1) * (Spot)region->stride + i % 3 - 1;
}

static void find_chambers(Mapper *mapper, const IntList *outwards)
{
    uint32_t *chamber = mapper->chambers.chamber;
    size_t first_area = mapper->side * mapper->side;
    open_corners(mapper);
    for (size_t i = outwards->count; i-- > 0; mapper->cells.count = 0) {
        if (!mapper->is_open[outwards->at[i]])
            continue;
        take_open(mapper, &mapper->cells, outwards->at[i], BY_SIDES);
        if (first_area + mapper->cells.count > LEAST_CHAMBER)
            paint_chamber(mapper);
    }
    for (size_t i = 0; i < outwards->count; i++) {
        Spot spot = outwards->at[i];
        for (Spot j = 0; j < 9 && chamber[spot]; j++) {
            uint32_t other = chamber[neighbour(mapper->region, spot, j)];
            if (chamber[spot] == CONTESTED ||
                (other && other != CONTESTED && other != chamber[spot]))
                chamber[spot] = PASSAGE;
        }
    }
}

static bool is_close(const Mapper *mapper, Spot spot)
{
    return mapper->chambers.chamber[spot] == PASSAGE || mapper->watched[spot];
}

/* Finds the stretch at `start`. A nook is given to its chamber, and leaves an empty stretch. */
static Stretch take_stretch(Mapper *mapper, Spot start)
{
    IntList *cells = &mapper->cells;
    uint32_t *chamber = mapper->chambers.chamber, first = (uint32_t)cells->count;
    uint32_t least = UINT32_MAX, most = 0;
    bool is_watched = false;
    take_open(mapper, cells, start, BY_SIDES_AND_CORNERS);
    for (size_t i = first; i < cells->count; i++) {
        Spot spot = cells->at[i];
        least = chamber[spot] ? MIN(least, chamber[spot]) : least;
        most = MAX(most, chamber[spot]);
        is_watched |= mapper->watched[spot];
    }
    if (least == most && !is_watched && cells->count - first <= LARGEST_NOOK) {
        while (cells->count > first)
            chamber[cells->at[--cells->count]] = least;
        return (Stretch){0};
    }
    /* The last cell that a flood reaches is at one end, so a second flood starts there. */
    Spot end = cells->at[cells->count - 1];
    while (cells->count > first)
        mapper->is_open[cells->at[--cells->count]] = true;
    take_open(mapper, cells, end, BY_SIDES_AND_CORNERS);
    return (Stretch){least, first, (uint32_t)cells->count};
}

static int compare_stretches(const void *first, const void *second)
{
    const Stretch *a = first, *b = second;
    if (a->chamber != b->chamber)
        return a->chamber < b->chamber ? -1 : 1;
    return (a->start > b->start) - (a->start < b->start);
}

static void order_passages(Mapper *mapper, const IntList *outwards)
{
    Stretch *stretches = allocate(1, sizeof *stretches);
    size_t count = 0, capacity = 1;
    for (size_t i = 0; i < outwards->count; i++)
        for (Spot j = 0; j < 9 && is_close(mapper, outwards->at[i]); j++)
            mapper->is_open[neighbour(mapper->region, outwards->at[i], j)] = true;
    for (size_t i = 0; i < outwards->count; i++)
        if (mapper->is_open[outwards->at[i]]) {
            stretches = reserve(stretches, &capacity, count + 1, sizeof *stretches);
            stretches[count++] = take_stretch(mapper, outwards->at[i]);
        }
    qsort(stretches, count, sizeof *stretches, compare_stretches);
    for (const Stretch *stretch = stretches; stretch < stretches + count; stretch++)
        for (size_t i = stretch->start; i < stretch->end; i++)
            if (is_close(mapper, mapper->cells.at[i]))
                intlist_add(&mapper->chambers.order, mapper->cells.at[i]);
    free(stretches);
}

Chambers chambers_of(const Region *region, unsigned passage_width, const bool *watched)
{
    size_t spots = region_spots(region);
    Mapper mapper = {region,
                     watched,
                     passage_width + 1,
                     {allocate(spots, sizeof(uint32_t)), .count = 1},
                     .is_open = allocate(spots, sizeof(bool))};
    IntList outwards = cells_outwards(&mapper);
    find_chambers(&mapper, &outwards);
    order_passages(&mapper, &outwards);
    free(outwards.at);
    free(mapper.cells.at);
    free(mapper.is_open);
    return mapper.chambers;
}

void chambers_free(Chambers *chambers)
{
    free(chambers->chamber);
    free(chambers->order.at);
}
