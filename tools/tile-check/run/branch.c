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

/* What the wrong steps of one board point to. */
typedef struct {
    const HeldBoard *board;
    Label unfilled; /* besides the cells that the reader took for uncovered; or 0 */
    unsigned quarters[CLUES];
    struct Calls {
        Window latest; /* the square of the latest such step that has none above it */
        unsigned quarters;
    } wrong, unfinished;
} Examination;

static void note_call(struct Calls *calls, const HeldBoard *board, Step step)
{
    if (window_has(calls->latest, step.box))
        return;
    calls->latest = step.square;
    if (step.square.size.rows < board->rows)
        calls->quarters |= 1u << square_quarter(step.square);
}

static void examine_step(void *context, Step step)
{
    Examination *seen = context;
    const HeldBoard *board = seen->board;
    unsigned odd = odd_cell(board, step), empty = 0;
    for (unsigned i = 0; i < 3; i++) {
        size_t cell = step_cell(board, step, i);
        if (!(board->cells[cell] & CELL_COVERED) || held_label(board, cell) == seen->unfilled)
            empty |= 1u << tile_part(step.shape, i);
    }
    bool is_first = !seen->wrong.latest.size.rows;
    if (is_first)
        seen->quarters[BY_ODD_CELL] = odd;
    if (empty == odd)
        seen->quarters[BY_EMPTY_CELL] |= odd;
    note_call(&seen->wrong, board, step);
    if (empty)
        note_call(&seen->unfinished, board, step);
    seen->quarters[BY_EMPTY_CALL] = seen->unfinished.quarters;
    seen->quarters[BY_CALL] = seen->unfinished.latest.size.rows ? 0 : seen->wrong.quarters;
}

static bool is_about_hole(Clue clue)
{
    return clue == BY_HOLE_IN_2X2 || clue == BY_HOLE_IN_4X4;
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
    unsigned in_2x2 = 1u << square_quarter((Window){request.hole, {1, 1}});
    unsigned in_4x4 = 1u << square_quarter((Window){request.hole, {2, 2}});
    suspicion->cleared[BY_HOLE_IN_2X2] |= side == 2 ? ~in_2x2 : ~0u;
    suspicion->cleared[BY_HOLE_IN_4X4] |= side > 2 ? ~in_4x4 : ~0u;

    Sketch sketch = {0};
    Program sketching = *program;
    sketching.rules.sketch = &sketch;
    Verdict verdict = program_judge(&sketching, result, request, 1);
    if (verdict.status && size_equal((Size){sketch.held.rows, sketch.held.cols}, request.size)) {
        /* A 0 that passed for a tile is in no wrong step, unless it was left behind. */
        Examination seen = {&sketch.held, .unfilled = verdict.labels.are_unique ? '0' : 0};
        steps_each_wrong(&sketch.held, request.hole, examine_step, &seen);
        suspicion->boards++;
        for (Clue clue = 0; clue < CLUES; clue++)
            suspicion->cleared[clue] |= is_about_hole(clue) ? 0 : ~seen.quarters[clue];
    }
    verdict_free(&verdict);
    held_free(&sketch.held);
}

const char *suspicion_branch(const Suspicion *suspicion, size_t cases, Buffer *why)
{
    static const char *const evidence[] = {
        [BY_ODD_CELL] = "the cell that goes wrong is the one in",
        [BY_HOLE_IN_2X2] = "the hole is in",
        [BY_HOLE_IN_4X4] = "the hole's place in its 4x4 square is",
        [BY_EMPTY_CELL] = "a tile lacks one cell, and it is the one in",
        [BY_EMPTY_CALL] = "a call leaves cells unfilled, and it is the call for",
        [BY_CALL] = "a call goes wrong though those above it are right, and it is the call for"};
    for (Clue clue = 0; clue < CLUES; clue++) {
        unsigned left = ~suspicion->cleared[clue] & ALL_QUARTERS;
        size_t count = is_about_hole(clue) ? suspicion->failures : suspicion->boards;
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
