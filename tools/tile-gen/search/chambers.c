#include "chambers.h"

#include <stdlib.h>

#include "../flood.h"

enum { LEAST_CHAMBER = 36 }; /* cells; in less, the area says little about whether tiles fit */

#define CONTESTED UINT32_MAX /* by two chambers */

typedef struct {
    const Region *region;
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

/* Replaces mapper->cells by the open ones that are connected to `start`, and closes them. */
static void take_open(Mapper *mapper, Spot start)
{
    mapper->is_open[start] = false;
    mapper->cells.count = 0;
    intlist_add(&mapper->cells, start);
    flood(mapper->region, &mapper->cells, 0, SIZE_MAX, claim_open, mapper->is_open);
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

static void find_chambers(Mapper *mapper)
{
    uint32_t *chamber = mapper->chambers.chamber;
    size_t first_area = mapper->side * mapper->side, spots = region_spots(mapper->region);
    open_corners(mapper);
    for (Spot spot = 0; spot < spots; spot++) {
        if (!mapper->is_open[spot])
            continue;
        take_open(mapper, spot);
        if (first_area + mapper->cells.count > LEAST_CHAMBER)
            paint_chamber(mapper);
    }
    for (Spot spot = 0; spot < spots; spot++)
        for (Spot i = 0; i < 9 && chamber[spot]; i++) {
            uint32_t other = chamber[neighbour(mapper->region, spot, i)];
            if (chamber[spot] == CONTESTED ||
                (other && other != CONTESTED && other != chamber[spot]))
                chamber[spot] = PASSAGE;
        }
}

Chambers chambers_of(const Region *region, unsigned passage_width, const bool *watched)
{
    size_t spots = region_spots(region);
    Mapper mapper = {.region = region,
                     .side = passage_width + 1,
                     .chambers = {allocate(spots, sizeof(uint32_t)), .count = 1},
                     .is_open = allocate(spots, sizeof(bool))};
    find_chambers(&mapper);
    Chambers chambers = mapper.chambers;
    chambers.area = allocate(chambers.count, sizeof *chambers.area);
    chambers.is_close = allocate(spots, sizeof(bool));
    for (Spot spot = 0; spot < spots; spot++) {
        chambers.area[chambers.chamber[spot]]++;
        chambers.is_close[spot] =
            !region->cells[spot] && (chambers.chamber[spot] == PASSAGE || watched[spot]);
    }
    free(mapper.cells.at);
    free(mapper.is_open);
    return chambers;
}

void chambers_free(Chambers *chambers)
{
    free(chambers->chamber);
    free(chambers->area);
    free(chambers->is_close);
}
