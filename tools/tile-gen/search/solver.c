/*
 * Conflict-driven clause learning, with a variable for each tile. trail.c works out what follows
 * from a choice; this file makes the choices and learns from the dead ends. A decision takes the
 * uncovered cell that was in a conflict most recently.
 */
#include "solver.h"

#include <stdlib.h>

#include "../pace.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"
#include "trail.h"

enum { RESTART_CONFLICTS = 64, MOST_CLAUSE_WORDS = 1 << 26 };

Solver *solver_new(void)
{
    return allocate(1, sizeof(Solver));
}

static void free_arrays(Solver *solver)
{
    free(solver->value);
    free(solver->seen);
    free(solver->variable);
    free(solver->square);
}

void solver_free(Solver *solver)
{
    IntList *lists[] = {&solver->trail,  &solver->levels, &solver->clauses,
                        &solver->learnt, &solver->causes, &solver->touched};
    for (size_t i = 0; i < LENGTH(lists); i++)
        free(lists[i]->at);
    free_arrays(solver);
    free(solver);
}

/* Lists the tiles that a reason speaks of, perhaps among them the one that it is the reason for. */
static const IntList *causes_of(Solver *solver, Reason reason)
{
    IntList *causes = &solver->causes;
    uint32_t which = reason >> 2;
    causes->count = 0;
    if (reason % 4 == BY_OVERLAP)
        intlist_add(causes, which);
    if (reason % 4 == BY_CELL)
        for (unsigned options = solver->square[which].options; options; options &= options - 1)
            intlist_add(causes, tile_of(solver, which, lowest_bit(options)));
    if (reason % 4 == BY_CLAUSE)
        for (uint32_t i = 0; i < solver->clauses.at[which + SIZE]; i++)
            intlist_add(causes, solver->clauses.at[which + LITERALS + i] / 2);
    return causes;
}

static void enqueue(Solver *solver, Spot spot)
{
    Square *square = &solver->square[spot];
    square->earlier = solver->latest;
    square->later = NO_SPOT;
    square->stamp = ++solver->stamp;
    solver->square[solver->latest].later = spot;
    solver->latest = solver->search = spot;
}

static void bump(Solver *solver, Spot spot)
{
    const Square *square = &solver->square[spot];
    if (!square->required || spot == solver->latest)
        return;
    solver->square[square->earlier].later = square->later;
    solver->square[square->later].earlier = square->earlier;
    enqueue(solver, spot);
}

/*
 * Takes a tile into the clause being learnt. Returns 1 if it is of this level and must
 * be resolved.
 */
static unsigned blame(Solver *solver, Tile tile)
{
    uint32_t level = solver->variable[tile].level;
    if (solver->seen[tile] || !level)
        return 0;
    solver->seen[tile] = true;
    intlist_add(&solver->touched, tile);
    if (level == solver->levels.count)
        return 1;
    Reason reason = solver->variable[tile].reason;
    /* One placed tile stands for the many that it rules out. */
    if (reason % 4 == BY_OVERLAP)
        return blame(solver, reason >> 2);
    intlist_add(&solver->learnt, 2 * tile + (solver->value[tile] == PLACED));
    return 0;
}

/* Resolves back to the first literal of this level that alone explains the conflict. */
static void analyse(Solver *solver, Reason reason, Tile rival)
{
    solver->learnt.count = solver->touched.count = 0;
    intlist_add(&solver->learnt, 0);
    unsigned pending = reason % 4 == BY_OVERLAP ? blame(solver, rival) : 0;
    Literal *next = solver->trail.at + solver->trail.count;
    do {
        if (reason % 4 == BY_CELL)
            bump(solver, reason >> 2);
        const IntList *causes = causes_of(solver, reason);
        for (size_t i = 0; i < causes->count; i++)
            pending += blame(solver, causes->at[i]);
        while (!solver->seen[*--next / 2])
            continue;
        reason = solver->variable[*next / 2].reason;
    } while (--pending);
    solver->learnt.at[0] = *next ^ 1;
    for (size_t i = 0; i < solver->touched.count; i++)
        solver->seen[solver->touched.at[i]] = false;
}

/* Stores the learnt clause, and goes back to the level at which it forces its first literal. */
static void learn(Solver *solver)
{
    Literal *literals = solver->learnt.at;
    uint32_t size = (uint32_t)solver->learnt.count, id = (uint32_t)solver->clauses.count, level = 0;
    for (uint32_t i = 1; i < size; i++) {
        Literal literal = literals[i];
        if (solver->variable[literal / 2].level > level) {
            level = solver->variable[literal / 2].level;
            literals[i] = literals[1];
            literals[1] = literal;
        }
    }
    trail_backtrack(solver, level);
    if (size > 1) {
        intlist_add(&solver->clauses, size);
        for (size_t i = 0; i < 2; i++) {
            intlist_add(&solver->clauses, *watchers(solver, literals[i]));
            *watchers(solver, literals[i]) = id;
        }
        for (uint32_t i = 0; i < size; i++)
            intlist_add(&solver->clauses, literals[i]);
    }
    trail_assign(solver, literals[0], size > 1 ? id << 2 | BY_CLAUSE : DECIDED);
}

/* False if every required cell is covered. */
static bool decide(Solver *solver)
{
    while (solver->search != NO_SPOT && solver->square[solver->search].covers)
        solver->search = solver->square[solver->search].earlier;
    if (solver->search == NO_SPOT)
        return false;
    const Square *square = &solver->square[solver->search];
    unsigned option = square->left >> square->hint & 1 ? square->hint : lowest_bit(square->left);
    intlist_add(&solver->levels, (uint32_t)solver->trail.count);
    trail_assign(solver, 2 * tile_of(solver, solver->search, option), DECIDED);
    return true;
}

static void reset(Solver *solver, Region *grid)
{
    size_t spots = region_spots(grid);
    if (spots > solver->capacity) {
        free_arrays(solver);
        solver->capacity = 2 * spots;
        solver->value = allocate(4 * solver->capacity, 1);
        solver->seen = allocate(4 * solver->capacity, sizeof(bool));
        solver->variable = allocate(4 * solver->capacity, sizeof(Variable));
        solver->square = allocate(solver->capacity, sizeof(Square));
    }
    memset(solver->value, OPEN, 4 * spots);
    memset(solver->variable, 0, 4 * spots * sizeof(Variable));
    solver->grid = grid;
    for (unsigned part = 0; part < 4; part++)
        solver->step[part] = region_step(grid, part);
    solver->trail.count = solver->levels.count = solver->clauses.count = solver->propagated = 0;
    solver->latest = solver->search = NO_SPOT;
    solver->stamp = 0;
    intlist_add(&solver->clauses, 0); /* so that no clause is number 0 */
}

static Reason set_up(Solver *solver, const IntList *required, const uint8_t *hints)
{
    const Region *grid = solver->grid;
    for (Spot spot = 0; spot < region_spots(grid); spot++) {
        uint16_t options = (uint16_t)(grid->cells[spot] ? 0 : region_options(grid, spot));
        uint8_t hint = (uint8_t)option_taken(hints[spot]);
        solver->square[spot] = (Square){.options = options, .left = options, .hint = hint};
    }
    for (size_t i = required->count; i-- > 0;) {
        solver->square[required->at[i]].required = true;
        enqueue(solver, required->at[i]);
    }
    Reason conflict = NO_CONFLICT;
    for (size_t i = 0; i < required->count && !conflict; i++)
        conflict = trail_check_cell(solver, required->at[i]);
    return conflict;
}

/* Learnt clauses only save time, so a very long search may forget them to bound its memory. */
static void restart(Solver *solver)
{
    trail_backtrack(solver, 0);
    if (solver->clauses.count < MOST_CLAUSE_WORDS)
        return;
    solver->clauses.count = 1;
    for (Literal literal = 0; literal < 8 * region_spots(solver->grid); literal++)
        *watchers(solver, literal) = 0;
}

Outcome solver_run(Solver *solver, Region *grid, const IntList *required, const uint8_t *hints,
                   uint64_t conflicts)
{
    reset(solver, grid);
    if (set_up(solver, required, hints))
        return IMPOSSIBLE;
    for (uint64_t met = 0;;) {
        Tile rival = 0;
        Reason conflict = trail_propagate(solver, &rival);
        if (!conflict && !decide(solver))
            break;
        if (!conflict)
            continue;
        if (!solver->levels.count)
            return IMPOSSIBLE;
        if (++met > conflicts)
            return UNDECIDED;
        analyse(solver, conflict, rival);
        learn(solver);
        if (met % RESTART_CONFLICTS)
            continue;
        if (!pace_tick())
            return UNDECIDED;
        restart(solver);
    }
    for (size_t i = 0; i < solver->trail.count; i++)
        if (solver->trail.at[i] % 2 == 0)
            region_put(grid, solver->trail.at[i] / 2, 0);
    return SOLVED;
}
