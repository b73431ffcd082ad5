/*
 * The work on one block, written once for every instruction set. A file that includes this first
 * defines Ways and TARGET, as for transitions.h, and BLOCK_WORK, the name of the function.
 */
#include <string.h>

#include "block.h"
#include "transitions.h"

enum { SLICE_LANES = sizeof(Ways) / sizeof(uint64_t), SLICES = LANES / SLICE_LANES };
enum { AHEAD = 16 }; /* runs */

typedef Ways Slice[PADDED_RUNS];

/* A block's runs lie too far apart for the processor to guess the next. */
TARGET static inline void fetch_ahead(const Pass *pass, const LaneRun *first, size_t run)
{
#ifdef __GNUC__
    const char *ahead = (const char *)(first + pass->offset[(run + AHEAD) % BLOCK_RUNS]);
    for (size_t at = 0; at < sizeof(LaneRun); at += 64)
        __builtin_prefetch(ahead + at);
#else
    (void)pass, (void)first, (void)run;
#endif
}

/* Copies a limb without its overflow, and adds `factor` times the overflow of `below`. */
TARGET static inline void gather(const Pass *pass, Slice *slices, const LaneRun *own,
                                 const LaneRun *below, uint32_t factor)
{
    for (size_t run = 0; run < BLOCK_RUNS; run++) {
        const Ways *from = (const Ways *)own[pass->offset[run]].lane,
                   *carry = (const Ways *)below[pass->offset[run]].lane;
        fetch_ahead(pass, own, run);
        if (below != own)
            fetch_ahead(pass, below, run);
        for (size_t i = 0; i < SLICES; i++)
            slices[i][run] = (from[i] & LIMB_MASK) + (carry[i] >> LIMB_BITS) * factor;
    }
}

TARGET static void scatter(const Pass *pass, Slice *slices, LaneRun *own)
{
    for (size_t run = 0; run < BLOCK_RUNS; run++) {
        Ways *to = (Ways *)own[pass->offset[run]].lane;
        fetch_ahead(pass, own, run);
        for (size_t i = 0; i < SLICES; i++)
            to[i] = slices[i][run];
    }
}

/* What was lane pattern `old` in the block's run `new` goes to lane pattern `new` in run `old`. */
TARGET static void scatter_swapped(const Pass *pass, const uint64_t *words, LaneRun *own,
                                   size_t first)
{
    const Packed *packed = pass->packed;
    for (size_t run = 0; run < BLOCK_RUNS; run++) {
        size_t old = run % PATTERNS, lane = packed->lane_of[old];
        unsigned remainder = packed_remainder(packed, first + pass->offset[run]);
        const uint8_t *new = packed->pattern_at[remainder];
        const uint64_t *from = words +
                               (lane / SLICE_LANES * PADDED_RUNS + run - old) * SLICE_LANES +
                               lane % SLICE_LANES;
        uint64_t *to = own[pass->offset[run]].lane;
        fetch_ahead(pass, own, run);
        for (size_t i = 0; i < LANES - 1; i++)
            to[i] = from[new[i] * SLICE_LANES];
        if (packed->lanes_in_use[remainder] < LANES - 1)
            to[LANES - 2] = 0;
    }
}

TARGET static uint64_t union_of_bits(const Ways *slice)
{
    Ways bits = {0};
    uint64_t words[SLICE_LANES], all = 0;
    for (size_t run = 0; run < BLOCK_RUNS; run++)
        bits |= slice[run];
    memcpy(words, &bits, sizeof bits);
    for (size_t i = 0; i < SLICE_LANES; i++)
        all |= words[i];
    return all;
}

/*
 * The limbs go from the top down, so that each finds the overflow of the next
 * still in the table.
 */
TARGET void BLOCK_WORK(const Pass *pass, Worker *worker, size_t first)
{
    const Packed *packed = pass->packed;
    Slice *slices = (Slice *)worker->words;
    for (size_t limb = packed->limbs; limb-- > 0;) {
        LaneRun *own = packed->limb[limb] + first;
        if (limb)
            gather(pass, slices, own, packed->limb[limb - 1] + first, 1);
        else if (packed->wrap)
            gather(pass, slices, own, own, packed->wrap);
        else
            gather(pass, slices, own, own, 0);
        for (size_t i = 0; i < SLICES; i++) {
            for (size_t step = 0; step < pass->step_count; step++)
                make_step(slices[i], BLOCK_RUNS, &pass->steps[step]);
            if (limb + 1 == packed->limbs && !packed->wrap)
                worker->top_bits |= union_of_bits(slices[i]);
        }
        if (pass->swaps_lanes)
            scatter_swapped(pass, worker->words, own, first);
        else
            scatter(pass, slices, own);
    }
}
