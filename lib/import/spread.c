#include "spread.h"

#define BIT(bits, i) ((bits) >> (i)&1 ? 0xff : 0)
#define ONE(n)                                                                                     \
    {                                                                                              \
        BIT(n, 0), BIT(n, 1), BIT(n, 2), BIT(n, 3), BIT(n, 4), BIT(n, 5), BIT(n, 6), BIT(n, 7)     \
    }
#define FOUR(n) ONE(n), ONE((n) + 1), ONE((n) + 2), ONE((n) + 3)
#define SIXTEEN(n) FOUR(n), FOUR((n) + 4), FOUR((n) + 8), FOUR((n) + 12)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN((n) + 16), SIXTEEN((n) + 32), SIXTEEN((n) + 48)

const uint8_t spread_table[256][8] = {SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128),
                                      SIXTY_FOUR(192)};

/* A cell belongs to one of four boxes: in this row or the one above, here or to the left. */
void spread_boxes(uint8_t *to, const Row *row, size_t w, const uint8_t *here, const uint8_t *above)
{
    uint64_t cells[4] = {0};
    for (unsigned part = 1; part < 4; part++)
        for (unsigned shape = 0; shape < SHAPES; shape++)
            cells[part] |= tile_cells(row, shape, part, w);
    uint64_t rightward = cells[1] | cells[3], lower = cells[2] | cells[3];
    for (size_t at = 0; at < 64; at += 8, rightward >>= 8, lower >>= 8) {
        uint64_t left = spread(rightward), up = spread(lower);
        uint64_t from_here = (load_eight(here + at) & left) | (load_eight(here + at + 1) & ~left);
        uint64_t from_above =
            (load_eight(above + at) & left) | (load_eight(above + at + 1) & ~left);
        store_eight(to + at, (from_here & ~up) | (from_above & up));
    }
}
