/* From a row's bit planes to a byte for each cell, eight cells at a time. */
#ifndef SPREAD_H
#define SPREAD_H

#include "tile/row.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

static inline uint64_t load_eight(const void *at)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

static inline void store_eight(void *at, uint64_t bytes)
{
    memcpy(at, &bytes, sizeof bytes);
}

extern const uint8_t spread_table[256][8];

/* The lowest eight bits as bytes of all ones or zeros, the lowest bit first in memory. */
static inline uint64_t spread(uint64_t bits)
{
    return load_eight(spread_table[bits & 255]);
}

/* The same, with `flag` in place of all ones. */
static inline uint64_t spread_as(uint64_t bits, uint8_t flag)
{
    return spread(bits) & EACH_BYTE(flag);
}

/* The cells of word `w` that are number `part` in the box of a tile of this shape. */
static inline uint64_t tile_cells(const Row *row, unsigned shape, unsigned part, size_t w)
{
    const uint64_t *boxes = (part / 2 ? row->above : row)->tile[shape] + w;
    return shape == part ? 0 : part % 2 ? boxes[0] << 1 | boxes[-1] >> 63 : *boxes;
}

/*
 * Gives each of the 64 cells of word `w` the byte of its tile's box. `here` and `above` have a byte
 * for each box that starts in this row and the one above, from one column left of the word on.
 */
void spread_boxes(uint8_t *to, const Row *row, size_t w, const uint8_t *here, const uint8_t *above);

#endif
