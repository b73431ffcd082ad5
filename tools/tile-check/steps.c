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

bool step_is_turned(const HeldBoard *board, Step step)
{
    for (step.shape = 0; step.shape < SHAPES; step.shape++)
        if (step_is_done(board, step))
            return true;
    return false;
}

bool step_others_are_alike(const HeldBoard *board, Step step, unsigned i)
{
    size_t a = step_cell(board, step, (i + 1) % 3), b = step_cell(board, step, (i + 2) % 3);
    return held_label(board, a) == held_label(board, b) &&
           !((board->cells[a] ^ board->cells[b]) & CELL_COVERED);
}

typedef struct {
    const HeldBoard *board;
    VisitStep *visit;
    void *context;
} Comparison;

static void compare_step(void *context, Cell box, Shape shape)
{
    const Comparison *comparison = context;
    uint64_t half = (uint64_t)1 << recursion_height(box);
    Step step = {{{box.row + 1 - half, box.col + 1 - half}, {2 * half, 2 * half}}, box, shape};
    if (!step_is_done(comparison->board, step))
        comparison->visit(comparison->context, step);
}

void steps_each_wrong(const HeldBoard *board, Cell hole, VisitStep *visit, void *context)
{
    recursion_cover((Cell){0, 0}, board->rows, hole, compare_step,
                    &(Comparison){board, visit, context});
}
