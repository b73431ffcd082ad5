#include "region.h"

#include <stdlib.h>

#include "tile/base/memory.h"

Region region_new(Size size)
{
    Region region = {
        .rows = (size_t)size.rows, .cols = (size_t)size.cols, .stride = (size_t)size.cols + 2};
    region.cells = memset(allocate(region_spots(&region), 1), HOLE, region_spots(&region));
    for (size_t row = 0; row < region.rows; row++)
        memset(region.cells + region_spot(&region, (Cell){row, 0}), FREE, region.cols);
    return region;
}

Region region_of_request(const Request *request)
{
    Region region = region_new(request->size);
    region.holes = request->has_hole;
    if (request->has_hole)
        region.cells[region_spot(&region, request->hole)] = HOLE;
    return region;
}

Region region_copy(const Region *region)
{
    Region copy = *region;
    copy.cells = memcpy(allocate(region_spots(region), 1), region->cells, region_spots(region));
    return copy;
}

void region_free(Region *region)
{
    free(region->cells);
}

void region_transpose(Region *image, const Region *region)
{
    /* In a box, cells 1 and 2 change places, and so do the shapes that leave them out. */
    for (size_t row = 0; row < region->rows; row++)
        for (size_t col = 0; col < region->cols; col++) {
            uint8_t cell = region->cells[region_spot(region, (Cell){row, col})];
            image->cells[region_spot(image, (Cell){col, row})] =
                (uint8_t)((cell & ~15) | (cell & 5) << 1 | (cell & 10) >> 1);
        }
}

void region_put(Region *region, Tile tile, uint8_t flags)
{
    for (unsigned part = 0; part < 4; part++)
        if (part != tile % 4)
            region->cells[tile / 4 + region_step(region, part)] =
                (uint8_t)(TILED | flags | tile % 4 << 2 | part);
}

void region_lift(Region *region, Tile tile)
{
    for (unsigned part = 0; part < 4; part++)
        if (part != tile % 4)
            region->cells[tile / 4 + region_step(region, part)] = FREE;
}

size_t region_clear(Region *region)
{
    size_t count = 0, spots = region_spots(region);
    uint8_t *cells = region->cells;
    for (size_t spot = 0; spot < spots; spot++) {
        cells[spot] = cells[spot] & FIXED ? cells[spot] : FREE;
        count += !cells[spot];
    }
    return count;
}

unsigned region_options(const Region *region, Spot spot)
{
    const uint8_t *cell = region->cells + spot;
    ptrdiff_t stride = (ptrdiff_t)region->stride;
    unsigned options = 0;
    for (unsigned part = 0; part < 4; part++) {
        ptrdiff_t across = part % 2 ? -1 : 1, down = part / 2 ? -stride : stride;
        unsigned beside = !cell[across], over = !cell[down], diagonal = !cell[across + down];
        options |= ((over & diagonal) << (part ^ 1) | (beside & diagonal) << (part ^ 2) |
                    (beside & over) << (part ^ 3))
                   << 4 * part;
    }
    return options;
}

char region_label(const Region *region, Cell cell, Cell origin)
{
    uint8_t state = region->cells[region_spot(region, cell)];
    if (!(state & TILED))
        return state == HOLE ? '#' : '.';
    return canonical_label(
        box_around((Cell){origin.row + cell.row, origin.col + cell.col}, state & 3));
}

Window region_grown(const Region *region, Window window, uint64_t margin)
{
    Cell at = {window.at.row - MIN(window.at.row, margin),
               window.at.col - MIN(window.at.col, margin)};
    uint64_t bottom = MIN(window.at.row + window.size.rows + margin, region->rows);
    uint64_t right = MIN(window.at.col + window.size.cols + margin, region->cols);
    return (Window){at, {bottom - at.row, right - at.col}};
}
