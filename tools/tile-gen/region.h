/* A board held whole for the searches: a byte for each cell, inside a frame of holes. */
#ifndef REGION_H
#define REGION_H

#include "import/intlist.h"
#include "import/request.h"

/*
 * A cell's byte is FREE, HOLE, or TILED plus 4 * shape + the cell's number in the box. A FIXED cell
 * is not for a search to change: a hole, or in a tile that was given or is forced.
 */
enum { FREE = 0, TILED = 16, FIXED = 32, HOLE = FIXED };

typedef uint32_t Spot; /* a cell's index */
typedef uint32_t Tile; /* 4 * the index of its box, + its shape */

enum { NO_SPOT = 0 }; /* the corner of the frame */

typedef struct {
    size_t rows, cols, stride;
    uint8_t *cells;
    uint64_t holes;
    unsigned base; /* of the coordinates in messages */
} Region;

/* Every cell is free. The caller has passed `size` through check_held(). */
Region region_new(Size size);
Region region_of_request(const Request *request);
Region region_copy(const Region *region);
void region_free(Region *region);

/* Makes `image`, which has the transposed size, the transpose of `region`, tiles and all. */
void region_transpose(Region *image, const Region *region);

static inline size_t region_spots(const Region *region)
{
    return (region->rows + 2) * region->stride;
}

static inline Spot region_spot(const Region *region, Cell cell)
{
    return (Spot)((cell.row + 1) * region->stride + cell.col + 1);
}

static inline Cell region_cell(const Region *region, Spot spot)
{
    return (Cell){spot / region->stride - 1, spot % region->stride - 1};
}

/* From a box to its cell number `part`. */
static inline Spot region_step(const Region *region, unsigned part)
{
    return (Spot)(part / 2 * region->stride + part % 2);
}

/* A tile's cell `i`, which is 0, 1 or 2. */
static inline Spot region_tile_cell(const Region *region, Tile tile, unsigned i)
{
    return tile / 4 + region_step(region, (tile ^ (i + 1)) % 4);
}

/* Cell number `i` of the 4x4 square round a tile's box, which holds all that the tile touches. */
enum { NEAR_SPOTS = 16 };
static inline Spot region_near(const Region *region, Tile tile, Spot i)
{
    Spot stride = (Spot)region->stride;
    return tile / 4 - stride - 1 + i / 4 * stride + i % 4;
}

/* `flags` is 0 or FIXED. */
void region_put(Region *region, Tile tile, uint8_t flags);
void region_lift(Region *region, Tile tile);

/* Lifts every tile that is not FIXED, and returns how many cells are then free. */
size_t region_clear(Region *region);

/*
 * The tiles that could cover a free cell, as a bit for each 4 * part + shape, where `part` is the
 * cell's number in the tile's box.
 */
unsigned region_options(const Region *region, Spot spot);

static inline Tile region_option(const Region *region, Spot spot, unsigned option)
{
    return 4 * (spot - region_step(region, option / 4)) + option % 4;
}

/* The option that a tiled cell's byte stands for. */
static inline unsigned option_taken(uint8_t cell)
{
    return 4 * (cell & 3u) + (cell >> 2 & 3u);
}

/* The window with a margin on each side, as far as the region goes. */
Window region_grown(const Region *region, Window window, uint64_t margin);

/* The cell's label if the region's top left cell lies at `origin` of a board. */
char region_label(const Region *region, Cell cell, Cell origin);

#endif
