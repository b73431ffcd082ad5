#include "branch.h"

#include "tile/base/bits.h"

enum { ALL_QUARTERS = (1 << QUARTERS) - 1, LEAST_ANSWERS = 3 };

/* The quarter of the one cell that is unlike the other two, as a bit; or 0. */
static unsigned unlike_cell(const HeldBoard *board, Step step)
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
    size_t steps;
    bool is_turned;    /* the first wrong step's tile is whole */
    Window unfinished; /* the latest square with an unfilled cell that lies in no other such */
} BoardClues;

static void examine_step(void *context, Step step)
{
    BoardClues *seen = context;
    const HeldBoard *board = seen->board;
    unsigned unlike = unlike_cell(board, step), empty = 0;
    for (unsigned i = 0; i < 3; i++) {
        size_t cell = step_cell(board, step, i);
        if (!(board->cells[cell] & CELL_COVERED) || held_label(board, cell) == seen->unfilled)
            empty |= 1u << tile_part(step.shape, i);
    }
    if (!seen->steps++) {
        seen->quarters[UNLIKE_CELL] = unlike;
        seen->is_turned = step_is_turned(board, step);
    }
    if (empty == unlike)
        seen->quarters[EMPTY_CELL] |= unlike;
    if (!empty || window_has(seen->unfinished, step.box))
        return;
    seen->unfinished = step.square;
    seen->quarters[HOLE_IN_CALL] |= 1u << step.shape;
    if (step.square.size.rows < board->rows)
        seen->quarters[EMPTY_CALL] |= 1u << square_quarter(step.square);
}

void clues_add(Clues *clues, const Answer *answer)
{
    Request request = answer->question.request;
    const HeldBoard *board = &answer->sketch.held;
    uint64_t side = request.size.rows, half = side > 2 ? 2 : 1;
    if (!clues_want(clues, request))
        return;
    if (side != clues->side)
        *clues = (Clues){.side = side};
    if (!request.has_hole)
        return;
    clues->answers++;
    clues->cleared[HOLE_IN_BOARD] |= ~(1u << square_quarter((Window){request.hole, {half, half}}));
    if (!size_equal((Size){board->rows, board->cols}, request.size) ||
        (side > 2 && only_hole_differs(&answer->verdict)))
        return;
    /* A 0 that passed for a tile is in no wrong step, unless it was left behind. */
    BoardClues seen = {board, .unfilled = answer->verdict.labels.are_unique ? '0' : 0};
    steps_each_wrong(board, request.hole, examine_step, &seen);
    clues->boards++;
    clues->turned += seen.is_turned;
    for (Clue clue = HOLE_IN_BOARD + 1; clue < CLUES; clue++)
        clues->cleared[clue] |= ~seen.quarters[clue];
}

/* The first of the clues from `first` to `last` that is left with one quarter. */
static Observation observe(const Clues *clues, size_t cases, Clue first, Clue last)
{
    for (Clue clue = first; clue <= last; clue++) {
        unsigned left = ~clues->cleared[clue] & ALL_QUARTERS;
        size_t count = clue == HOLE_IN_BOARD ? clues->answers : clues->boards;
        bool is_enough = clues->side == 2 ? cases == QUARTERS : count >= LEAST_ANSWERS;
        if (count_bits(left) == 1 && is_enough)
            return (Observation){clue, lowest_bit(left), count};
    }
    return (Observation){0};
}

/* Picks at most two observations: where the hole is, and where the damage is. */
Pattern clues_pattern(const Clues *clues, size_t cases)
{
    Observation hole = observe(clues, cases, HOLE_IN_BOARD, HOLE_IN_BOARD), damage = {0};
    /*
     * On a larger board, the damage is in too many calls to tell which was the first. And a slip in
     * one cell cannot leave a whole tile on several 2x2 boards, though one cell differs on each.
     */
    bool is_undamaged = clues->side == 2 && clues->boards > 1 && clues->turned == clues->boards;
    if (clues->side <= 4 && !is_undamaged)
        damage = observe(clues, cases, UNLIKE_CELL, EMPTY_CALL);
    /*
     * Is the slip in a call, or in the case for one place of the hole? The share of wrong boards
     * tells. Take the top left quarter's call. On the three boards of four whose hole is in another
     * quarter, that call is given a hole at its own bottom right, and so takes the case for that.
     *
     * A slip in that case spoils those three quarters of the boards, and the ones whose real hole
     * is there too. So if more than three quarters are wrong, ask where the failing call's hole is.
     * Otherwise the call that leaves cells unfilled is to blame, even if its stray writes show in
     * another quarter.
     */
    Observation call = observe(clues, cases, EMPTY_CALL, EMPTY_CALL);
    bool may_be_case = 4 * clues->answers > 3 * cases;
    if (damage.count && may_be_case && !hole.count)
        hole = observe(clues, cases, HOLE_IN_CALL, HOLE_IN_CALL);
    else if (damage.count && call.count && call.quarter != damage.quarter)
        damage = call;
    bool disagree = hole.count && damage.count && hole.quarter != damage.quarter;
    bool is_named = !disagree && (hole.count || damage.count);
    return (Pattern){hole, damage,
                     is_named ? quarter_name((hole.count ? hole : damage).quarter) : NULL};
}
