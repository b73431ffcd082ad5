/* The work of a pass on one block of a packed table. This is where the counter spends its time. */
#ifndef BLOCK_H
#define BLOCK_H

#include "packed.h"

enum { BLOCK_RUNS = 1 << BLOCK_BITS };

/* An entry is just over LIMB_BITS long after a carry. A step at most triples it, and 3^8 < 2^13. */
enum { MOST_STEPS = 8 };

/* What is the same for all blocks of a pass. */
typedef struct {
    const Packed *packed;       /* whose `ones` are those after the pass */
    PlanStep steps[MOST_STEPS]; /* their bits are those of a run's number within the block */
    size_t step_count;
    size_t block_bits;           /* of a run's number in the table */
    uint32_t offset[BLOCK_RUNS]; /* each run's distance from the block's first */

    /* The lowest LANE_BITS of the block change places with the lane bits, on the way back. */
    bool swaps_lanes;
} Pass;

enum {
    PADDED_RUNS = BLOCK_RUNS + 4
}; /* the spare ones keep slices out of each other's cache sets */

typedef struct {
    /* A copy of the block, cut into slices one vector wide. Each fits in the fastest cache. */
    _Alignas(64) uint64_t words[PADDED_RUNS * LANES];
    uint64_t top_bits; /* the union of those that it has written to the highest limb */
} Worker;

/* Carries, and makes the pass's steps, in the block that starts at run `first`. */
typedef void BlockWork(const Pass *pass, Worker *worker, size_t first);
BlockWork block_work, block_work_avx2;

#endif
