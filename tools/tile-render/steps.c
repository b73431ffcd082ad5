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

/* Gives a step to the cells of a tile. */
static void set_step(const HeldBoard *held, uint32_t *steps, Cell box, Shape shape, uint32_t step)
{
    for (unsigned i = 0; i < 3; i++)
        steps[held_index(held, box_cell(box, tile_part(shape, i)))] = step;
}

static void set_due_step(void *context, Cell box, Shape shape)
{
    const Steps *due = context;
    set_step(due->whole, due->step, box, shape, step_at(due, box));
}

/* A piece that is not where the recursion puts a tile comes as soon as any of its cells should. */
static void order_other_pieces(Steps *steps, Cell hole)
{
    const HeldBoard *held = steps->whole;
    Steps due = {.whole = held, .pace = steps->pace, .step = NULL};
    Flood piece = {0};
    for (size_t cell = 0; cell < held_area(held); cell++) {
        if (!(held->cells[cell] & CELL_COVERED) || steps->step[cell])
            continue;
        if (!due.step) {
            due.step = allocate(held->cols * held->cols, sizeof *due.step);
            recursion_cover((Cell){0, 0}, held->cols, hole, set_due_step, &due);
            due.step[held_index(held, hole)] =
                step_at(steps, (Cell){hole.row & ~1u, hole.col & ~1u});
        }
        uint32_t step = NEVER;
        held_flood(held, cell, &piece);
        for (size_t i = 0; i < piece.cells.count; i++)
            step = MIN(step, due.step[piece.cells.at[i]]);
        for (size_t i = 0; i < piece.cells.count; i++)
            steps->step[piece.cells.at[i]] = step;
        steps->last = MAX(steps->last, step);
    }
    flood_free(&piece);
    free(due.step);
}

static void order_tiles(Steps *steps, const IntList *tiles)
{
    const HeldBoard *held = steps->whole;
    for (size_t i = 0; i < tiles->count; i++) {
        Cell box = held_place(held, tiles->at[i] / 4);
        bool is_new = steps->pace == BY_TILE || !i || tiles->at[i - 1] / 4 / held->cols != box.row;
        if (steps->is_recursive && lowest_bit(box.row + 1) != lowest_bit(box.col + 1))
            continue;
        uint32_t step = steps->is_recursive ? step_at(steps, box) : steps->last + is_new;
        steps->last = MAX(steps->last, step);
        set_step(held, steps->step, box, tiles->at[i] % 4, step);
    }
}

Steps steps_of(const Scene *scene, Pace pace)
{
    const HeldBoard *held = scene->held;
    size_t count = held_area(held);
    bool is_whole = size_equal((Size){held->rows, held->cols}, whole_size(&held->board));
    Steps steps = {.whole = held,
                   .pace = pace,
                   .is_recursive = is_whole && scene_is_recursive(scene),
                   .step = allocate(count, sizeof(uint32_t)),
                   .shown = *held};
    steps.shown.cells = allocate(count + OVERRUN, 1);
    order_tiles(&steps, &scene->tiles);
    if (steps.is_recursive)
        order_other_pieces(&steps, scene->hole);
    return steps;
}

void steps_free(Steps *steps)
{
    free(steps->step);
    free(steps->shown.cells);
    free(steps->fresh.at);
}

const HeldBoard *steps_show(Steps *steps, uint32_t step)
{
    steps->fresh.count = 0;
    for (size_t cell = 0; cell < held_area(steps->whole); cell++) {
        steps->shown.cells[cell] = steps->step[cell] <= step ? steps->whole->cells[cell] : 0;
        if (step && steps->step[cell] == step && steps->fresh.count <= MOST_FRESH)
            intlist_add(&steps->fresh, (uint32_t)cell);
    }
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
