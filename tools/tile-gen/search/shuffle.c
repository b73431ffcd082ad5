/*
 * Lifts the tiles that lie wholly in a small window, lists every way to cover those cells again,
 * and takes one at random. Such a move leaves the uniform distribution as it is, so the tiling
 * drifts towards it; but a few passes only make it look uniform close up, and nothing proves that
 * every tiling can be reached.
 *
 * The share of tiles that pair up into 2x3 blocks shows how far the drift has come. Of windows from
 * 5x5 to 8x7, 6x6 brings it to its resting value soonest, and 40 passes come within 2% of that.
 */
#include "shuffle.h"

#include "../pace.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"

/* A window's cells are the bits 8 * row + col. Column 7 stays empty, so no tile wraps round. */
enum { ROWS = 6, COLS = 6, PASSES = 40, MOST_TILES = ROWS * COLS / 3 };

typedef struct {
    Random *random;
    uint64_t found;
    uint8_t path[MOST_TILES], kept[MOST_TILES]; /* tiles as 4 * box + shape */
} Search;

/* Keeps the nth tiling with chance 1/n, which leaves each equally likely in the end. */
static void offer(Search *search)
{
    if (random_next(search->random) <= UINT64_MAX / ++search->found)
        memcpy(search->kept, search->path, sizeof search->kept);
}

static void cover(Search *search, uint64_t cells, size_t depth)
{
    if (!cells) {
        offer(search);
        return;
    }
    /* A cell with no free neighbour ends the branch long before the search would get to it. */
    if (cells & ~(cells << 1 | cells >> 1 | cells << 8 | cells >> 8))
        return;
    unsigned first = lowest_bit(cells);
    for (unsigned shape = 0; shape < SHAPES; shape++) {
        static const uint64_t masks[SHAPES] = {0x181, 0x301, 0x203,
                                               0x103}; /* from the first cell */
        if ((cells >> first & masks[shape]) != masks[shape])
            continue;
        search->path[depth] = (uint8_t)(4 * (first - (shape == SHAPE_SE)) + shape);
        cover(search, cells ^ masks[shape] << first, depth + 1);
    }
}

static void retile(Region *region, Cell origin, Size size, Random *random)
{
    Spot corner = region_spot(region, origin), stride = (Spot)region->stride;
    uint64_t cells = 0;
    for (Spot row = 0; row < size.rows; row++)
        for (Spot col = 0; col < size.cols; col++) {
            uint8_t cell = region->cells[corner + row * stride + col];
            Cell box = box_around((Cell){row, col}, cell & 3);
            if (!(cell & FIXED) && size_has((Size){size.rows - 1, size.cols - 1}, box))
                cells |= (uint64_t)1 << (8 * row + col);
        }
    Search search = {.random = random};
    cover(&search, cells, 0);
    for (size_t i = 0; i < count_bits(cells) / 3; i++) {
        Spot box = search.kept[i] / 4;
        region_put(region, 4 * (corner + box / 8 * stride + box % 8) + search.kept[i] % 4, 0);
    }
}

bool shuffle_tiles(Region *region, Random *random)
{
    for (uint64_t pass = 0; pass < PASSES; pass++) {
        /* The grid of windows shifts with each pass. Those at the top and left are cut short. */
        uint64_t first_rows = 1 + random_below(random, ROWS);
        for (uint64_t row = 0, rows = first_rows; row < region->rows; row += rows, rows = ROWS) {
            if (!pace_report("shuffling", pass * region->rows + row,
                             PASSES * (uint64_t)region->rows))
                return false;
            for (uint64_t col = 0, cols = 1 + random_below(random, COLS); col < region->cols;
                 col += cols, cols = COLS)
                retile(region, (Cell){row, col},
                       (Size){MIN(rows, region->rows - row), MIN(cols, region->cols - col)},
                       random);
        }
    }
    return true;
}
