#include "steps.h"

const char *quarter_name(unsigned quarter)
{
    static const char *const names[] = {"top left", "top right", "bottom left", "bottom right"};
    return names[quarter];
}

bool step_is_done(const HeldBoard *board, Step step)
{
    return held_joins(board, held_index(board, step.box), step.shape) &&
           !(board->cells[step_cell(board, step, 0)] & CELL_LOOSE);
}

bool step_others_are_alike(const HeldBoard *board, Step step, unsigned i)
{
    size_t a = step_cell(board, step, (i + 1) % 3), b = step_cell(board, step, (i + 2) % 3);
    return held_label(board, a) == held_label(board, b) &&
           !((board->cells[a] ^ board->cells[b]) & CELL_COVERED);
}

typedef struct {
    const HeldBoard *board;
    WrongSteps wrong;
    Window spoilt; /* the square of the latest wrong step that has none above it */
} Comparison;

/* A step comes right before those below it, so only the latest spoilt square can hold this one. */
static void compare_step(void *context, Cell box, Shape shape)
{
    Comparison *comparison = context;
    WrongSteps *wrong = &comparison->wrong;
    uint64_t half = (uint64_t)1 << recursion_height(box);
    Step step = {{{box.row + 1 - half, box.col + 1 - half}, {2 * half, 2 * half}}, box, shape};
    if (window_has(comparison->spoilt, box) || step_is_done(comparison->board, step))
        return;
    comparison->spoilt = step.square;
    if (!wrong->any)
        *wrong = (WrongSteps){true, .first = step};
    if (2 * half < comparison->board->rows)
        wrong->quarters |= 1u << square_quarter(step.square);
}

WrongSteps steps_compare(const HeldBoard *board, Cell hole)
{
    Comparison comparison = {.board = board};
    recursion_cover((Cell){0, 0}, board->rows, hole, compare_step, &comparison);
    return comparison.wrong;
}
