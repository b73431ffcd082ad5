#include "recursion.h"

void recursion_cover(Cell corner, uint64_t side, Cell hole, PlaceTile *place, void *context)
{
    if (side == 1)
        return; /* all that is left is the hole */
    uint64_t half = side / 2;

    /* The 2x2 box on the centre has a cell in each quarter. They are numbered in reading order. */
    Cell box = {corner.row + half - 1, corner.col + half - 1};
    unsigned with_hole = 2u * (hole.row > box.row) + (hole.col > box.col);

    /* One tile takes the three of those cells whose quarters have no hole. */
    place(context, box, (Shape)with_hole);

    /* Now each quarter lacks just one cell, and so is a smaller case of the same problem. */
    for (unsigned quarter = 0; quarter < 4; quarter++) {
        Cell start = {corner.row + quarter / 2 * half, corner.col + quarter % 2 * half};
        Cell lacking = quarter == with_hole ? hole : box_cell(box, quarter);
        recursion_cover(start, half, lacking, place, context);
    }
}

static uint64_t add_or_saturate(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

uint64_t recursion_rank(uint64_t side, Cell box)
{
    unsigned height = recursion_height(box);
    uint64_t rank = 0;
    for (unsigned k = lowest_bit(side) - 1; k > height; k--) {
        /* A quarter of side 2^k has (4^k - 1) / 3 tiles: k times 01 in binary. */
        uint64_t tiles = k > 32 ? UINT64_MAX : UINT64_MAX / 3 >> (64 - 2 * k);
        uint64_t earlier_quarters = 2 * (box.row >> k & 1) + (box.col >> k & 1);
        uint64_t before = k > 32 && earlier_quarters ? UINT64_MAX : earlier_quarters * tiles;
        rank = add_or_saturate(add_or_saturate(rank, 1), before);
    }
    return rank;
}

/* The boxes of one row that lie on centres: every 2 * half columns, from column `first` on. */
typedef struct {
    uint64_t half, first, pattern;
} Centres;

static Centres centres_from(Cell origin)
{
    uint64_t half = (uint64_t)1 << lowest_bit(origin.row + 1);
    Centres centres = {half, .first = (half - 1 - origin.col) & (2 * half - 1)};
    centres.pattern = (uint64_t)1 << centres.first % 64;
    for (uint64_t period = 2 * half; period < 64; period *= 2)
        centres.pattern |= centres.pattern << period;
    return centres;
}

static uint64_t centres_in_word(Centres centres, uint64_t w)
{
    return (64 * w ^ centres.first) & (2 * centres.half - 1) & ~(uint64_t)63 ? 0 : centres.pattern;
}

void recursion_tally(Placement *placement, const Row *row, Cell origin)
{
    Centres centres = centres_from(origin);
    for (size_t w = 0; w < row->words; w++) {
        uint64_t boxes = row_boxes(row, w), on_centres = boxes & centres_in_word(centres, w);
        placement->on_centres += count_bits(on_centres);
        if (boxes != on_centres)
            placement->elsewhere += count_bits(boxes ^ on_centres);
    }
}

bool recursion_allows(const Row *row)
{
    Centres centres = centres_from((Cell){row->index, 0});
    uint64_t wrong = 0;
    for (size_t w = 0; w < row->words; w++)
        wrong |= row_boxes(row, w) & ~centres_in_word(centres, w);
    for (size_t w = 0; w < row->words && !row->full; w++)
        wrong |= row_uncovered(row, w);
    return !wrong && !row->any_loose;
}
