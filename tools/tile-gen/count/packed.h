/*
 * The table for wide rooms: a third as large as the plain one, and laid out for vector lanes.
 *
 * Tiles cover cells in threes. So at any step, the number of 1s in a state is known modulo 3, and
 * two thirds of the states cannot occur. We set seven bits of the state aside, the lane bits. The
 * others, the address bits, choose a run of 44 entries:
 *
 *     address bits      lane bits        The address bits leave one remainder for the 1s of the
 *     1 0 1 1 0 ... 1   0 1 1 0 0 1 0    lane bits. At most 43 of their 128 patterns have it, and
 *     `----- run ---'   `--- lane ---'   those get the lanes in rising order.
 *
 * A step that touches no lane bit moves whole runs and adds them lane by lane, with no thought of
 * remainders. When a step needs a lane bit, other bits take over the lanes; see pass.h.
 *
 * A count is spread over several such arrays, a limb of 50 bits in each, and carries can wait.
 */
#ifndef PACKED_H
#define PACKED_H

#include "plan.h"
#include "tile/base/bits.h"

enum { LANE_BITS = 7, PATTERNS = 1 << LANE_BITS, LANES = 44, LIMB_BITS = 50 };
enum { BLOCK_BITS = 10 }; /* the address bits of one pass; a table has at least these */

#define LIMB_MASK (((uint64_t)1 << LIMB_BITS) - 1)

typedef struct {
    uint64_t lane[LANES];
} LaneRun;

typedef struct {
    unsigned bits;
    uint8_t position[MOST_BITS]; /* of each bit of a state; those below LANE_BITS are the lanes' */
    unsigned ones;               /* in every state, modulo 3 */

    LaneRun **limb; /* each is aligned within its allocation */
    void **allocation;
    size_t limbs;
    size_t threads; /* that may work on it */

    /* 0 for exact counts. Otherwise there is one limb, and counts are modulo 2^LIMB_BITS - wrap. */
    uint32_t wrap;

    uint8_t lane_of[PATTERNS];    /* a pattern's lane */
    uint8_t pattern_at[3][LANES]; /* the reverse, for each remainder; */
    uint8_t lanes_in_use[3];      /* the others hold 0 */
} Packed;

/* The table before the first step of a plan with so many bits. */
Packed packed_new(size_t bits, uint32_t wrap, size_t threads);
void packed_free(Packed *packed);

/* Adds a highest limb, of zeros. */
void packed_grow(Packed *packed);

static inline size_t packed_runs(const Packed *packed)
{
    return (size_t)1 << (packed->bits - LANE_BITS);
}

/* The remainder that the lane bits have in this run. */
static inline unsigned packed_remainder(const Packed *packed, size_t run)
{
    return (packed->ones + 2 * count_bits(run)) % 3;
}

#endif
