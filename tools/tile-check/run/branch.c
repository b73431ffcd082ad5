#include "branch.h"

#include "../steps.h"
#include "tile/base/bits.h"

enum { ALL_QUARTERS = (1 << QUARTERS) - 1, LEAST_BOARDS = 3 };

/* The quarter of the one cell that is unlike the other two, as a bit; or 0. */
static unsigned odd_cell(const HeldBoard *board, Step step)
{
    unsigned quarters = 0;
    for (unsigned i = 0; i < 3; i++)
        quarters |= (unsigned)step_others_are_alike(board, step, i) << tile_part(step.shape, i);
    return count_bits(quarters) == 1 ? quarters : 0;
}

void suspicion_add(Suspicion *suspicion, const Program *program, const Result *result,
                   Request request)
{
    uint64_t side = request.size.rows;
    if (!suspicion->side || side < suspicion->side)
        *suspicion = (Suspicion){.side = side};
    if (side > suspicion->side || !request.has_hole)
        return;
    suspicion->failures++;
    suspicion->cleared[BY_HOLE] |=
        side == 2 ? ~(1u << (2 * request.hole.row + request.hole.col)) : ~0u;

    Sketch sketch = {0};
    Program sketching = *program;
    sketching.rules.sketch = &sketch;
    Verdict verdict = program_judge(&sketching, result, request, 1);
    if (verdict.status && size_equal((Size){sketch.held.rows, sketch.held.cols}, request.size)) {
        WrongSteps wrong = steps_compare(&sketch.held, request.hole);
        suspicion->boards++;
        suspicion->cleared[BY_ODD_CELL] |= wrong.any ? ~odd_cell(&sketch.held, wrong.first) : ~0u;
        suspicion->cleared[BY_CALL] |= ~wrong.quarters;
    }
    verdict_free(&verdict);
    held_free(&sketch.held);
}

const char *suspicion_branch(const Suspicion *suspicion, size_t cases, Buffer *why)
{
    static const char *const evidence[] = {
        [BY_ODD_CELL] = "the cell that goes wrong is the one in",
        [BY_CALL] = "a call goes wrong though those above it are right, and it is the call for",
        [BY_HOLE] = "the hole is in"};
    for (Clue clue = 0; clue < CLUES; clue++) {
        unsigned left = ~suspicion->cleared[clue] & ALL_QUARTERS;
        size_t count = clue == BY_HOLE ? suspicion->failures : suspicion->boards;
        bool is_enough = suspicion->side == 2 ? cases == QUARTERS : count >= LEAST_BOARDS;
        if (count_bits(left) != 1 || !is_enough)
            continue;
        const char *name = quarter_name(lowest_bit(left));
        const char *noun = count == suspicion->failures ? "failure" : "wrong board";
        if (count > 2)
            buffer_printf(why, "In all %zu %ss", count, noun);
        else
            buffer_printf(why, "In %s %s%s", count == 1 ? "the one" : "both", noun, plural(count));
        buffer_printf(why, " at " SIZE_FORMAT ", %s the %s quarter: look at that branch.",
                      suspicion->side, suspicion->side, evidence[clue], name);
        return name;
    }
    return NULL;
}
