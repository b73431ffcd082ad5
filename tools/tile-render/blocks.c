#include "blocks.h"

#include <stdlib.h>

/* A block has at least so many pixels, and a picture at most so many blocks, lest the Ls blur. */
enum { MOST_ACROSS = 128 };
static const double least_pixels = 6;

Blocks blocks_for(const Frame *frame)
{
    Window view = frame->view;
    uint64_t longest = MAX(view.size.rows, view.size.cols);
    unsigned level = 1;
    while (level < 62 && (longest >> level > MOST_ACROSS ||
                          pixels_a_cell(frame) * (double)((uint64_t)1 << level) < least_pixels))
        level++;
    Cell first = {view.at.row >> level, view.at.col >> level};
    Size size = {((view.at.row + view.size.rows - 1) >> level) - first.row + 1,
                 ((view.at.col + view.size.cols - 1) >> level) - first.col + 1};
    return (Blocks){.frame = frame,
                    .level = level,
                    .grid = {first, size},
                    .joins = allocate((size_t)(size.rows * size.cols), 1)};
}

void blocks_free(Blocks *blocks)
{
    free(blocks->joins);
    free(blocks->paint);
    free(blocks->walls);
}

uint64_t blocks_edge(const Blocks *blocks, uint64_t index, bool across)
{
    Window view = blocks->frame->view;
    uint64_t start = across ? view.at.col : view.at.row;
    uint64_t cell = ((across ? blocks->grid.at.col : blocks->grid.at.row) + index) << blocks->level;
    return MIN(MAX(cell, start) - start, across ? view.size.cols : view.size.rows);
}

void blocks_add_row(Blocks *blocks, const Row *row)
{
    Cell origin = {blocks->frame->board->at.row + row->index, blocks->frame->board->at.col};
    uint64_t in_block = ((uint64_t)1 << blocks->level) - 1;
    size_t offset = (size_t)(blocks->frame->view.at.col - origin.col),
           end = offset + (size_t)blocks->frame->view.size.cols;
    uint8_t *joins = blocks->joins +
                     ((origin.row >> blocks->level) - blocks->grid.at.row) * blocks->grid.size.cols;
    for (size_t i = 1; i < blocks->grid.size.cols; i++)
        joins[i] |= bit(row->left, offset + (size_t)blocks_edge(blocks, i, true)) ? CELL_LEFT : 0;
    for (size_t w = offset / 64, col;
         (!(origin.row & in_block) || !row->full) && w < words_for(end); w++) {
        FOR_EACH_BIT (col, origin.row & in_block ? 0 : row->up[w], w)
            if (col >= offset && col < end)
                joins[((origin.col + col) >> blocks->level) - blocks->grid.at.col] |= CELL_UP;
        FOR_EACH_BIT (col, row->hole[w], w)
            if (col >= offset && col < end && !blocks->holes++)
                blocks->hole = (Cell){origin.row, origin.col + col};
    }
    if (blocks->frame->may_nest)
        recursion_tally(&blocks->placement, row, origin);
}

/* Blocks are counted on the whole board from here on. One out of view is joined to nothing. */
static bool is_joined(const Blocks *blocks, Cell block, bool on_left)
{
    Window grid = blocks->grid;
    return window_has(grid, block) &&
           blocks->joins[(block.row - grid.at.row) * grid.size.cols + block.col - grid.at.col] &
               (on_left ? CELL_LEFT : CELL_UP);
}

/* Finds the L of blocks that this one is in. */
static bool find_tile(const Blocks *blocks, Cell block, Cell *box, Shape *shape)
{
    for (unsigned part = 0; part < 4; part++)
        for (*shape = 0, *box = box_around(block, part); *shape < SHAPES; ++*shape) {
            unsigned bend = 3 - *shape;
            if (*shape != part && is_joined(blocks, box_cell(*box, bend | 1), true) &&
                is_joined(blocks, box_cell(*box, bend | 2), false))
                return true;
        }
    return false;
}

static Paint paint_of(const Blocks *blocks, const Scheme *scheme, Cell block)
{
    Cell box = block;
    Shape shape = SHAPE_SE;
    if (blocks->holes == 1 && cell_equal(block, scheme->hole))
        return PAINT_HOLE;
    if (find_tile(blocks, block, &box, &shape))
        return scheme_paint(scheme, box, shape);
    if (blocks->frame->is_unfinished)
        return PAINT_UNCOVERED;
    /* Its L leaves the view, or is broken. Most Ls lie in an aligned box, so that is the guess. */
    if (scheme->kind == SCHEME_ORIENTATION)
        return PAINT_UNKNOWN;
    return scheme_paint(scheme, (Cell){block.row & ~(uint64_t)1, block.col & ~(uint64_t)1}, shape);
}

static void paint_blocks(Blocks *blocks)
{
    Size whole = whole_size(blocks->frame->board), size = blocks->grid.size;
    Cell hole = {blocks->hole.row >> blocks->level, blocks->hole.col >> blocks->level};
    Scheme scheme = scheme_round(hole, (Size){MAX(whole.rows >> blocks->level, 1), 1});
    SchemeKind asked = blocks->frame->asked;
    scheme.kind = asked && asked != SCHEME_NEST ? asked
                  : blocks->holes == 1          ? SCHEME_NEST
                                                : SCHEME_LEVEL;
    scheme.is_shaded = blocks->frame->steps;
    blocks->scheme = scheme.kind;
    blocks->paint = allocate((size_t)(size.rows * size.cols), sizeof(Paint));
    for (size_t i = 0; i < size.rows * size.cols; i++)
        blocks->paint[i] = paint_of(
            blocks, &scheme,
            (Cell){blocks->grid.at.row + i / size.cols, blocks->grid.at.col + i % size.cols});
}

static bool is_blank_block(const Blocks *blocks, Cell block)
{
    Window grid = blocks->grid;
    return blocks->paint[(block.row - grid.at.row) * grid.size.cols + block.col - grid.at.col] ==
           PAINT_UNCOVERED;
}

/* The side of a square of blocks: its left one, or else its top one. */
typedef struct {
    Cell first;
    unsigned weight;
    bool on_left;
} Side;

/* Where blocks are blank there is no L to outline, and the cuts into quarters so far are drawn. */
static bool is_wall(const Blocks *blocks, Side side)
{
    const Frame *frame = blocks->frame;
    for (uint64_t i = 0; i < (uint64_t)1 << side.weight; i++) {
        Cell block = {side.first.row + (side.on_left ? i : 0),
                      side.first.col + (side.on_left ? 0 : i)};
        Cell other = {block.row - !side.on_left, block.col - side.on_left};
        Cell cell = {block.row << blocks->level, block.col << blocks->level};
        bool is_open =
            is_blank_block(blocks, block) && is_blank_block(blocks, other) &&
            !(frame->steps && steps_cut(frame->steps, cell, side.on_left) <= frame->step);
        if (is_open || is_joined(blocks, block, side.on_left))
            return false;
    }
    return true;
}

/* A side that is not all in view might be crossed where that cannot be seen, so it is left out. */
static void add_wall(Blocks *blocks, Side side, unsigned least_weight)
{
    Window view = blocks->frame->view;
    uint64_t length = (uint64_t)1 << (blocks->level + side.weight);
    Cell from = {(side.first.row << blocks->level) - view.at.row,
                 (side.first.col << blocks->level) - view.at.col};
    Cell to = {from.row + (side.on_left ? length : 0), from.col + (side.on_left ? 0 : length)};
    if (!size_has(view.size, from) || !(side.on_left ? from.col : from.row) ||
        to.row > view.size.rows || to.col > view.size.cols || !is_wall(blocks, side))
        return;
    blocks->walls =
        reserve(blocks->walls, &blocks->wall_capacity, blocks->wall_count + 1, sizeof(Wall));
    blocks->walls[blocks->wall_count++] = (Wall){from, to, MAX(side.weight, least_weight)};
}

/* While there are blank blocks, the larger Ls are not whole yet, and all walls are alike. */
static void find_walls(Blocks *blocks)
{
    Window grid = blocks->grid;
    bool has_blanks =
        memchr(blocks->paint, PAINT_UNCOVERED, (size_t)(grid.size.rows * grid.size.cols));
    uint64_t longest = has_blanks ? 2 : MAX(grid.size.rows, grid.size.cols);
    for (unsigned weight = 0; (uint64_t)1 << weight < longest; weight++) {
        uint64_t pitch = (uint64_t)1 << weight;
        for (uint64_t row = grid.at.row & -pitch; row < grid.at.row + grid.size.rows; row += pitch)
            for (uint64_t col = grid.at.col & -pitch; col < grid.at.col + grid.size.cols;
                 col += pitch) {
                add_wall(blocks, (Side){{row, col}, weight, true}, has_blanks ? 2 : 0);
                add_wall(blocks, (Side){{row, col}, weight, false}, has_blanks ? 2 : 0);
            }
    }
}

bool blocks_finish(Blocks *blocks)
{
    const Frame *frame = blocks->frame;
    bool is_recursive =
        frame->steps ? frame->steps->is_recursive : recursion_is_likely(blocks->placement);
    if (!frame->may_nest || !is_recursive || blocks->holes > 1)
        return false;
    paint_blocks(blocks);
    find_walls(blocks);
    return true;
}

/* The widest is a fixed share of the picture, so that it looks the same at any size. */
double wall_width(const Blocks *blocks, unsigned weight)
{
    const Frame *frame = blocks->frame;
    double width = (double)MAX(frame->pixels.rows, frame->pixels.cols) / 100;
    for (uint64_t across = MAX(blocks->grid.size.rows, blocks->grid.size.cols);
         across >> weight > 1; weight++)
        width /= 1.45;
    return width;
}

double wall_opacity(unsigned weight)
{
    return weight == 0 ? 0.35 : weight == 1 ? 0.7 : 1;
}
