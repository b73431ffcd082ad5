#include "patches.h"

#include <stdlib.h>

#include "../flood.h"

typedef struct {
    const Region *region;
    Spot block;
    Spot top, left; /* of the block of the latest patch */
    bool *claimed;
    Patches patches;
} Cutter;

static bool claim_in_block(void *context, Spot spot)
{
    Cutter *cutter = context;
    Spot stride = (Spot)cutter->region->stride;
    return !cutter->claimed[spot] && spot / stride - cutter->top < cutter->block &&
           spot % stride - cutter->left < cutter->block && claim_unseen(cutter->claimed, spot);
}

/* Adds the whole patch of a cell that has none yet, and so leaves a flood nothing to add. */
static bool claim_patch(void *context, Spot start)
{
    Cutter *cutter = context;
    if (!claim_unseen(cutter->claimed, start))
        return false;
    IntList *cells = &cutter->patches.cells;
    Spot stride = (Spot)cutter->region->stride, block = cutter->block;
    cutter->top = (start / stride - 1) / block * block + 1;
    cutter->left = (start % stride - 1) / block * block + 1;
    intlist_add(&cutter->patches.starts, (uint32_t)cells->count);
    intlist_add(cells, start);
    flood(cutter->region, cells, cells->count - 1, SIZE_MAX, BY_SIDES, claim_in_block, cutter);
    return false;
}

static void claim_room(Cutter *cutter, Spot start)
{
    IntList *cells = &cutter->patches.cells;
    size_t first = cells->count;
    claim_patch(cutter, start);
    flood(cutter->region, cells, first, SIZE_MAX, BY_SIDES, claim_patch, cutter);
}

Patches patches_of(const Region *region, size_t block, bool from_top)
{
    Spot spots = (Spot)region_spots(region);
    Cutter cutter = {region, (Spot)block, .claimed = allocate(spots, sizeof(bool))};
    for (Spot i = 0; i < spots; i++) {
        Spot spot = from_top ? i : spots - 1 - i;
        if (!region->cells[spot] && !cutter.claimed[spot])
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
