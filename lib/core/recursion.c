#include "recursion.h"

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
        rank = add_or_saturate(rank, 1);
        while (earlier_quarters--)
            rank = add_or_saturate(rank, tiles);
    }
    return rank;
}

bool recursion_allows(const Row *row)
{
    uint64_t half = (uint64_t)1 << lowest_bit(row->index + 1), centres = 0, wrong = 0;
    for (uint64_t col = (half - 1) % 64; col < 64; col += 2 * half)
        centres |= (uint64_t)1 << col;
    for (size_t w = 0; w < row->words; w++) {
        bool has_centre = half < 64 || ((64 * w + 64) & (2 * half - 1)) == half;
        wrong |= row_boxes(row, w) & ~(has_centre ? centres : 0);
    }
    for (size_t w = 0; w < row->words && !row->full; w++)
        wrong |= row_uncovered(row, w);
    return !wrong && !row->any_loose;
}
