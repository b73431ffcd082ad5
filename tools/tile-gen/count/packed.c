#include "packed.h"

#include <stdlib.h>
#include <string.h>

#include "team.h"

enum { ALIGNMENT = 64 };

Packed packed_new(size_t bits, uint32_t wrap, size_t threads)
{
    Packed packed = {.bits = (unsigned)MAX(bits, LANE_BITS + BLOCK_BITS), .wrap = wrap};
    packed.threads = MIN(threads, MOST_WORKERS);
    /* A plan uses its highest bits last, so those start in the lanes. */
    for (unsigned bit = 0; bit < packed.bits; bit++)
        packed.position[bit] = (uint8_t)((bit + LANE_BITS) % packed.bits);
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        unsigned remainder = count_bits(pattern) % 3;
        packed.lane_of[pattern] = packed.lanes_in_use[remainder]++;
        packed.pattern_at[remainder][packed.lane_of[pattern]] = (uint8_t)pattern;
    }
    packed_grow(&packed);
    packed.limb[0]->lane[0] = 1;
    return packed;
}

void packed_free(Packed *packed)
{
    while (packed->limbs)
        free(packed->allocation[--packed->limbs]);
    free(packed->allocation);
    free(packed->limb);
}

/*
 * A fresh page that is read before it is written costs two faults, and the second
 * stops all cores.
 */
static void touch_pages(void *context, size_t worker, size_t task)
{
    (void)worker;
    memset((LaneRun *)context + (task << BLOCK_BITS), 0, sizeof(LaneRun) << BLOCK_BITS);
}

void packed_grow(Packed *packed)
{
    size_t count = packed->limbs + 1;
    packed->limb = reserve(packed->limb, &(size_t){0}, count, sizeof *packed->limb);
    packed->allocation = reserve(packed->allocation, &(size_t){0}, count, sizeof(void *));
    char *bytes = allocate(packed_runs(packed) + 1, sizeof(LaneRun));
    packed->allocation[packed->limbs] = bytes;
    packed->limb[packed->limbs++] = (void *)(bytes + ALIGNMENT - (uintptr_t)bytes % ALIGNMENT);
    team_run(packed->threads, packed_runs(packed) >> BLOCK_BITS, touch_pages,
             packed->limb[count - 1]);
}
