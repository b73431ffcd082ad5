#include "patches.h"

#include <stdlib.h>

#include "../flood.h"

/*
 * The grid along one axis of a room: the pitch is shortened to fit, so that the
 * last block is no sliver.
 */
typedef struct {
    Spot first, pitch;
} Axis;

typedef struct {
    const Region *region;
    Axis rows, cols;
    Spot top, left; /* of the block of the latest patch */
    bool *seen, *claimed;
    Patches patches;
} Cutter;

static Axis axis_between(Spot first, Spot last, Spot block)
{
    Spot length = last - first + 1, blocks = (length + block - 1) / block;
    return (Axis){first, (length + blocks - 1) / blocks};
}

static Spot block_start(Axis axis, Spot place)
{
    return place - (place - axis.first) % axis.pitch;
}

static bool claim_in_block(void *context, Spot spot)
{
    Cutter *cutter = context;
    Spot stride = (Spot)cutter->region->stride;
    return !cutter->claimed[spot] && spot / stride - cutter->top < cutter->rows.pitch &&
           spot % stride - cutter->left < cutter->cols.pitch && claim_unseen(cutter->claimed, spot);
}

/* Adds the whole patch of a cell that has none yet, and so leaves a flood nothing to add. */
static bool claim_patch(void *context, Spot start)
{
    Cutter *cutter = context;
    if (!claim_unseen(cutter->claimed, start))
        return false;
    IntList *cells = &cutter->patches.cells;
    Spot stride = (Spot)cutter->region->stride;
    cutter->top = block_start(cutter->rows, start / stride);
    cutter->left = block_start(cutter->cols, start % stride);
    intlist_add(&cutter->patches.starts, (uint32_t)cells->count);
    intlist_add(cells, start);
    flood(cutter->region, cells, cells->count - 1, SIZE_MAX, claim_in_block, cutter);
    return false;
}

/* The room is first flooded only to be measured. */
static void claim_room(Cutter *cutter, Spot start, Spot block)
{
    IntList *cells = &cutter->patches.cells;
    size_t first = cells->count;
    Spot stride = (Spot)cutter->region->stride, least = start, most = start, left = stride,
         right = 0;
    cutter->seen[start] = true;
    intlist_add(cells, start);
    flood(cutter->region, cells, first, SIZE_MAX, claim_unseen, cutter->seen);
    while (cells->count > first) {
        Spot spot = cells->at[--cells->count];
        least = MIN(least, spot);
        most = MAX(most, spot);
        left = MIN(left, spot % stride);
        right = MAX(right, spot % stride);
    }
    cutter->rows = axis_between(least / stride, most / stride, block);
    cutter->cols = axis_between(left, right, block);
    claim_patch(cutter, start);
    flood(cutter->region, cells, first, SIZE_MAX, claim_patch, cutter);
}

Patches patches_of(const Region *region, size_t block, bool from_top)
{
    Spot spots = (Spot)region_spots(region);
    Cutter cutter = {.region = region,
                     .seen = allocate(spots, sizeof(bool)),
                     .claimed = allocate(spots, sizeof(bool))};
    for (Spot i = 0; i < spots; i++) {
        Spot spot = from_top ? i : spots - 1 - i;
        if (!region->cells[spot] && !cutter.seen[spot])
            claim_room(&cutter, spot, (Spot)block);
    }
    intlist_add(&cutter.patches.starts, (uint32_t)cutter.patches.cells.count);
    free(cutter.seen);
    free(cutter.claimed);
    return cutter.patches;
}

void patches_free(Patches *patches)
{
    free(patches->cells.at);
    free(patches->starts.at);
}
