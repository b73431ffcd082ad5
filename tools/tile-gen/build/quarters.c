/*
 * Put a tile on the centre that takes one cell from each quarter without the hole. Each quarter
 * now lacks one cell, so tile it the same way.
 *
 *     +---+---+     A quarter without the real hole lacks a corner, and passes a corner on to its
 *     | # |   |     own quarters. So at any depth there are only five kinds of sub-board: four
 *     |   |x  |     that lack a corner, and the one with the hole. We paint each kind once, 64
 *     +---+---+     cells a side, and copy rows out of them. Which kind stands where takes one
 *     |  x|x  |     walk down the recursion for each block.
 *     |   |   |
 *     +---+---+     Canonical labels repeat every 4 cells, so they survive the copying. A missing
 *                   corner belongs to a tile on a block's corner, and that is always labelled p.
 * Numbers survive too, but for a constant: a block's tiles are placed one after another.
 */
#include "quarters.h"

#include <stdlib.h>
#include <string.h>

#include "tile/base/memory.h"
#include "tile/recursion.h"

enum {
    BLOCK = 64,    /* cells a side */
    WITH_HOLE = 4, /* the kind of block after 0 to 3, which lack that corner */
    KINDS = 5,
};

typedef struct {
    char label[BLOCK][BLOCK];
    uint16_t rank[BLOCK][BLOCK]; /* 0 at the missing cell */
    uint16_t tiles;              /* painted so far */
    Cell missing;
} PaintedBlock;

/* A block's place in the band of them that is being written. */
typedef struct {
    const PaintedBlock *block;
    uint64_t first_number, missing_number;
} Slot;

static void paint_tile(void *context, Cell box, Shape shape)
{
    PaintedBlock *block = context;
    block->tiles++;
    for (unsigned i = 0; i < 3; i++) {
        Cell cell = box_cell(box, tile_part(shape, i));
        block->label[cell.row][cell.col] = canonical_label(box);
        block->rank[cell.row][cell.col] = block->tiles;
    }
}

static void paint_blocks(PaintedBlock blocks[KINDS], uint64_t side, Cell hole)
{
    for (unsigned kind = side > BLOCK ? 0 : WITH_HOLE; kind < KINDS; kind++) {
        PaintedBlock *block = &blocks[kind];
        Cell missing = kind == WITH_HOLE ? (Cell){hole.row % BLOCK, hole.col % BLOCK}
                                         : (Cell){kind / 2 * (BLOCK - 1), kind % 2 * (BLOCK - 1)};
        block->tiles = 0;
        recursion_cover((Cell){0, 0}, MIN(side, BLOCK), missing, paint_tile, block);
        block->missing = missing;
        block->label[missing.row][missing.col] =
            kind == WITH_HOLE ? '#' : canonical_label((Cell){3, 3});
        block->rank[missing.row][missing.col] = 0;
    }
}

static unsigned quarter_of(Cell cell, uint64_t half)
{
    return 2u * ((cell.row & half) != 0) + ((cell.col & half) != 0);
}

static unsigned kind_at(uint64_t side, Cell hole, Cell origin)
{
    unsigned kind = WITH_HOLE;
    for (uint64_t half = side / 2; half >= BLOCK; half /= 2) {
        unsigned quarter = quarter_of(origin, half);
        if (quarter != (kind == WITH_HOLE ? quarter_of(hole, half) : kind))
            kind = 3 - quarter;
    }
    return kind;
}

static uint64_t rank_of_block(uint64_t side, Cell origin)
{
    Cell centre = {origin.row + BLOCK / 2 - 1, origin.col + BLOCK / 2 - 1};
    return side > BLOCK ? recursion_rank(side, centre) : 0;
}

static Slot slot_at(const PaintedBlock blocks[KINDS], uint64_t side, Cell hole, Cell origin,
                    bool numbered)
{
    unsigned kind = kind_at(side, hole, origin);
    Slot slot = {&blocks[kind], numbered ? rank_of_block(side, origin) : 0, NUMBER_HOLE};
    if (numbered && kind != WITH_HOLE) {
        Cell box = {origin.row + kind / 2 * BLOCK - 1, origin.col + kind % 2 * BLOCK - 1};
        slot.missing_number = recursion_rank(side, box) + 1;
    }
    return slot;
}

/* The window's last block is placed after its others, and after any tile that reaches into them. */
bool quarters_can_number(uint64_t side, Window window)
{
    Cell last = {window.at.row + window.size.rows - 1, window.at.col + window.size.cols - 1};
    Cell origin = {last.row - last.row % BLOCK, last.col - last.col % BLOCK};
    return rank_of_block(side, origin) < UINT64_MAX - BLOCK * BLOCK;
}

static void copy_labels(char *to, const Slot *slot, size_t row, size_t skip, size_t cols)
{
    size_t first = MIN(BLOCK - skip, cols);
    memcpy(to, slot++->block->label[row] + skip, first);
    for (to += first, cols -= first; cols >= BLOCK; to += BLOCK, cols -= BLOCK)
        memcpy(to, slot++->block->label[row], BLOCK);
    if (cols)
        memcpy(to, slot->block->label[row], cols);
}

static void copy_numbers(uint64_t *to, const Slot *slot, size_t row, size_t skip, size_t cols)
{
    for (size_t count; cols; slot++, skip = 0, to += count, cols -= count) {
        const uint16_t *rank = slot->block->rank[row] + skip;
        uint64_t first_number = slot->first_number;
        count = MIN(BLOCK - skip, cols);
        for (size_t i = 0; i < count; i++)
            to[i] = first_number + rank[i];
        Cell missing = slot->block->missing;
        if (missing.row == row && missing.col - skip < count)
            to[missing.col - skip] = slot->missing_number;
    }
}

void quarters_write(uint64_t side, Cell hole, Window window, Writer *writer)
{
    static PaintedBlock blocks[KINDS];
    paint_blocks(blocks, side, hole);
    bool numbered = writer_is_numbered(writer);
    size_t skip = window.at.col % BLOCK, cols = (size_t)window.size.cols;
    size_t count = (skip + cols + BLOCK - 1) / BLOCK;
    Slot *band = allocate(count, sizeof *band);
    for (uint64_t row = window.at.row; row < window.at.row + window.size.rows; row++) {
        for (size_t i = 0; i < count && (row == window.at.row || row % BLOCK == 0); i++) {
            Cell origin = {row - row % BLOCK, window.at.col - skip + i * BLOCK};
            band[i] = slot_at(blocks, side, hole, origin, numbered);
        }
        if (numbered) {
            copy_numbers(writer->numbers, band, row % BLOCK, skip, cols);
            writer_put_numbers(writer);
        } else {
            copy_labels(writer_labels(writer), band, row % BLOCK, skip, cols);
            writer_put_labels(writer);
        }
    }
    free(band);
}
