#include "steps.h"

#include <stdlib.h>

#include "tile/base/memory.h"

/* The step of the recursion that has its tile in this box. */
static uint32_t step_at(const Steps *steps, Cell box)
{
    uint64_t side = steps->whole->cols;
    return (uint32_t)(steps->pace == BY_TILE ? recursion_rank(side, box) + 1
                                             : lowest_bit(side) - recursion_height(box));
}

/* The step that should cover a cell. It goes down the quarters that the cell is in. */
static uint32_t step_for_cell(const Steps *steps, Cell cell, Cell hole)
{
    Cell box = {0, 0};
    for (uint64_t half = steps->whole->cols / 2; half; half /= 2) {
        box = (Cell){(cell.row & ~(2 * half - 1)) + half - 1,
                     (cell.col & ~(2 * half - 1)) + half - 1};
        if ((cell.row ^ hole.row) < half && (cell.col ^ hole.col) < half)
            continue;
        hole = box_cell(box, 2u * (cell.row > box.row) + (cell.col > box.col));
        if (cell_equal(cell, hole))
            break;
    }
    return step_at(steps, box);
}

/* A piece that is not where the recursion puts a tile comes as soon as any of its cells should. */
static void order_piece(Steps *steps, size_t first, Cell hole, IntList *piece)
{
    const HeldBoard *held = steps->whole;
    uint32_t step = NEVER;
    piece->count = 0;
    intlist_add(piece, (uint32_t)first);
    steps->step[first] = NEVER;
    for (size_t i = 0, joined[4]; i < piece->count; i++) {
        size_t at = piece->at[i];
        uint32_t own = step_for_cell(steps, (Cell){at / held->cols, at % held->cols}, hole);
        step = MIN(step, own);
        for (unsigned j = held_joined(held, at, joined); j-- > 0;)
            if (!steps->step[joined[j]]) {
                steps->step[joined[j]] = NEVER;
                intlist_add(piece, (uint32_t)joined[j]);
            }
    }
    for (size_t i = 0; i < piece->count; i++)
        steps->step[piece->at[i]] = step;
    steps->last = MAX(steps->last, step);
}

static void order_tiles(Steps *steps, const IntList *tiles)
{
    const HeldBoard *held = steps->whole;
    for (size_t i = 0; i < tiles->count; i++) {
        size_t at = tiles->at[i] / 4;
        Cell box = {at / held->cols, at % held->cols};
        bool is_new = steps->pace == BY_TILE || !i || tiles->at[i - 1] / 4 / held->cols != box.row;
        if (steps->is_recursive && lowest_bit(box.row + 1) != lowest_bit(box.col + 1))
            continue;
        uint32_t step = steps->is_recursive ? step_at(steps, box) : steps->last + is_new;
        steps->last = MAX(steps->last, step);
        for (unsigned part = 0; part < 4; part++)
            if (part != tiles->at[i] % 4)
                steps->step[held_box_cell(held, at, part)] = step;
    }
}

Steps steps_of(const Scene *scene, Pace pace)
{
    const HeldBoard *held = &scene->held;
    size_t count = held->rows * held->cols;
    bool is_whole = size_equal(held->board.size, whole_size(&held->board));
    Steps steps = {held, pace, is_whole && scene_is_recursive(scene),
                   allocate(count, sizeof(uint32_t)), .shown = *held};
    steps.shown.cells = allocate(count, 1);
    order_tiles(&steps, &scene->tiles);
    IntList piece = {0};
    for (size_t cell = 0; steps.is_recursive && cell < count; cell++)
        if (held->cells[cell] & CELL_COVERED && !steps.step[cell])
            order_piece(&steps, cell, scene->hole, &piece);
    free(piece.at);
    return steps;
}

void steps_free(Steps *steps)
{
    free(steps->step);
    free(steps->shown.cells);
}

const HeldBoard *steps_show(Steps *steps, uint32_t step)
{
    for (size_t cell = 0; cell < steps->whole->rows * steps->whole->cols; cell++)
        steps->shown.cells[cell] = steps->step[cell] <= step ? steps->whole->cells[cell] : 0;
    return &steps->shown;
}

uint32_t steps_cut(const Steps *steps, Cell cell, bool on_left)
{
    uint64_t line = on_left ? cell.col : cell.row, along = on_left ? cell.row : cell.col;
    if (!steps->is_recursive || !line || line >= steps->whole->cols)
        return NEVER;
    uint64_t half = line & -line, middle = (along & ~(2 * half - 1)) + half;
    return step_at(steps, on_left ? (Cell){middle - 1, line - 1} : (Cell){line - 1, middle - 1});
}
