/*
 * The board in blocks of 2^level cells a side, where two neighbours are joined if a piece crosses
 * between them.
 *
 * In the divide-and-conquer tiling only a sub-board's middle tile crosses between its quarters. So
 * the blocks make up the tiling of the smaller board, exactly, and so do blocks of blocks: the
 * tiling is made of ever larger Ls. Everything here comes from the joins that were read.
 */
#ifndef BLOCKS_H
#define BLOCKS_H

#include "frame.h"

/* A straight line between blocks. Its ends are corners of cells, counted within the view. */
typedef struct {
    Cell from, to;
    unsigned weight; /* 0 between the smallest blocks, and one more for each doubling */
} Wall;

typedef struct {
    const Frame *frame;
    unsigned level;
    Window grid;    /* of the blocks that the view touches, counted in blocks on the whole board */
    uint8_t *joins; /* for each, CELL_LEFT and CELL_UP */
    Placement placement;
    uint64_t holes;
    Cell hole; /* the first in view, on the whole board */

    /* From blocks_finish(). */
    SchemeKind scheme;
    Paint *paint;
    Wall *walls; /* the lightest first */
    size_t wall_count, wall_capacity;
} Blocks;

Blocks blocks_for(const Frame *frame);
void blocks_free(Blocks *blocks);

/* `row` is in view. */
void blocks_add_row(Blocks *blocks, const Row *row);

/*
 * After the last row: whether the board is made of Ls in this way. If so, finds
 * paints and walls.
 */
bool blocks_finish(Blocks *blocks);

/* The first cell of block `index` in a row of the grid, or else in a column; within the view. */
uint64_t blocks_edge(const Blocks *blocks, uint64_t index, bool across);

enum { BORDER_WEIGHT = 8 };

/* How wide such a wall is drawn, in pixels, and how opaque. */
double wall_width(const Blocks *blocks, unsigned weight);
double wall_opacity(unsigned weight);

#endif
