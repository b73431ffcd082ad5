#include "patches.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    const Region *region;
    Spot block;
    bool *claimed;
    Patches patches;
} Cutter;

static bool is_unclaimed(const Cutter *cutter, Spot spot)
{
    return !(cutter->region->cells[spot] | cutter->claimed[spot]);
}

static void claim(Cutter *cutter, Spot spot)
{
    cutter->claimed[spot] = true;
    intlist_add(&cutter->patches.cells, spot);
}

static void claim_patch(Cutter *cutter, Spot start)
{
    const IntList *cells = &cutter->patches.cells;
    Spot stride = (Spot)cutter->region->stride, block = cutter->block;
    Spot top = (start / stride - 1) / block * block + 1;
    Spot left = (start % stride - 1) / block * block + 1;
    size_t next = cells->count;
    intlist_add(&cutter->patches.starts, (uint32_t)next);
    for (claim(cutter, start); next < cells->count; next++) {
        Spot spot = cells->at[next], row = spot / stride - top, col = spot % stride - left;
        const Spot around[4] = {spot - stride, spot - 1, spot + 1, spot + stride};
        const bool inside[4] = {row > 0, col > 0, col + 1 < block, row + 1 < block};
        for (size_t i = 0; i < 4; i++)
            if (inside[i] && is_unclaimed(cutter, around[i]))
                claim(cutter, around[i]);
    }
}

static void claim_room(Cutter *cutter, Spot start)
{
    const IntList *cells = &cutter->patches.cells;
    Spot stride = (Spot)cutter->region->stride;
    size_t next = cells->count;
    for (claim_patch(cutter, start); next < cells->count; next++) {
        Spot spot = cells->at[next];
        const Spot around[4] = {spot - stride, spot - 1, spot + 1, spot + stride};
        for (size_t i = 0; i < 4; i++)
            if (is_unclaimed(cutter, around[i]))
                claim_patch(cutter, around[i]);
    }
}

Patches patches_of(const Region *region, size_t block, bool from_top)
{
    Spot spots = (Spot)region_spots(region);
    Cutter cutter = {region, (Spot)block, .claimed = allocate(spots, sizeof(bool))};
    for (Spot i = 0; i < spots; i++) {
        Spot spot = from_top ? i : spots - 1 - i;
        if (is_unclaimed(&cutter, spot))
            claim_room(&cutter, spot);
    }
    intlist_add(&cutter.patches.starts, (uint32_t)cutter.patches.cells.count);
    free(cutter.claimed);
    return cutter.patches;
}

void patches_free(Patches *patches)
{
    free(patches->cells.at);
    free(patches->starts.at);
}
