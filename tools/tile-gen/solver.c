/*
 * Conflict-driven clause learning, with a variable for each tile. The two rules of the problem are
 * never written as clauses: placing a tile rules out those that overlap it, and each cell keeps a
 * mask of the tiles that it has left. Only the learnt clauses are stored, each watched by two of
 * its literals. A decision takes the uncovered cell that was in a conflict most recently.
 */
#include "solver.h"

#include <stdlib.h>

#include "bits.h"
#include "memory.h"
#include "progress.h"

typedef uint32_t Literal; /* 2 * tile, + 1 if it is ruled out */

typedef enum { OPEN, PLACED, RULED_OUT } Value;

/* Why a variable has its value: the kind is in the low two bits, and the rest says which. */
typedef uint32_t Reason;
enum { DECIDED, BY_OVERLAP, BY_CELL, BY_CLAUSE };
enum { NO_CONFLICT = 0, NO_SPOT = 0, RESTART_CONFLICTS = 64 };

typedef struct {
    uint32_t level;
    Reason reason;
    uint32_t watch[2]; /* for each literal, the first clause that watches it */
} Variable;

typedef struct {
    uint16_t options, left; /* as from region_options(); those not ruled out */
    uint8_t hint;           /* an option */
    bool required;
    uint8_t covers;
    Spot earlier, later; /* the queue of required cells; decisions take from its late end */
    uint32_t stamp;      /* rises along the queue */
} Square;

/* A clause in `clauses`: its size, the next clause on each of its two watch lists, its literals. */
enum { SIZE, NEXT, LITERALS = 3 };

struct Solver {
    Region *grid;
    Spot step[4];
    uint8_t *value;
    bool *seen;
    Variable *variable;
    Square *square;
    size_t room;
    List trail, levels, clauses, learnt, causes, touched;
    size_t propagated;
    Spot latest, search; /* no required cell later than `search` is uncovered */
    uint32_t stamp;
};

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
    List *lists[] = {&solver->trail,  &solver->levels, &solver->clauses,
                     &solver->learnt, &solver->causes, &solver->touched};
    for (size_t i = 0; i < LENGTH(lists); i++)
        free(lists[i]->at);
    free_arrays(solver);
    free(solver);
}

static Tile tile_of(const Solver *solver, Spot spot, unsigned option)
{
    return 4 * (spot - solver->step[option / 4]) + option % 4;
}

/* The number in its box of the tile's cell `i`, which is 1, 2 or 3. */
static unsigned part_of(Tile tile, unsigned i)
{
    return (tile ^ i) % 4;
}

static Spot spot_of(const Solver *solver, Tile tile, unsigned i)
{
    return tile / 4 + solver->step[part_of(tile, i)];
}

static bool is_false(const Solver *solver, Literal literal)
{
    return solver->value[literal / 2] == RULED_OUT - literal % 2;
}

static bool is_true(const Solver *solver, Literal literal)
{
    return is_false(solver, literal ^ 1);
}

static inline void assign(Solver *solver, Literal literal, Reason reason)
{
    Tile tile = literal / 2;
    solver->value[tile] = (uint8_t)(PLACED + literal % 2);
    solver->variable[tile].level = (uint32_t)solver->levels.count;
    solver->variable[tile].reason = reason;
    list_add(&solver->trail, literal);
    for (unsigned i = 1; i < 4; i++) {
        Square *square = &solver->square[spot_of(solver, tile, i)];
        if (literal % 2)
            square->left &= (uint16_t) ~(1u << (4 * part_of(tile, i) + tile % 4));
        else
            square->covers++;
    }
}

static void unassign(Solver *solver, Literal literal)
{
    Tile tile = literal / 2;
    solver->value[tile] = OPEN;
    for (unsigned i = 1; i < 4; i++) {
        Spot spot = spot_of(solver, tile, i);
        Square *square = &solver->square[spot];
        if (literal % 2) {
            square->left |= (uint16_t)(1u << (4 * part_of(tile, i) + tile % 4));
            continue;
        }
        square->covers--;
        square->hint = (uint8_t)(4 * part_of(tile, i) + tile % 4);
        if (square->stamp > solver->square[solver->search].stamp)
            solver->search = spot;
    }
}

static void backtrack(Solver *solver, size_t level)
{
    if (level >= solver->levels.count)
        return;
    solver->propagated = solver->levels.at[level];
    solver->levels.count = level;
    while (solver->trail.count > solver->propagated)
        unassign(solver, solver->trail.at[--solver->trail.count]);
}

/* These return the reason that cannot be met, if there is one. */
static inline Reason check_cell(Solver *solver, Spot spot)
{
    const Square *square = &solver->square[spot];
    if (square->left & (square->left - 1) || square->covers || !square->required)
        return NO_CONFLICT;
    if (!square->left)
        return spot << 2 | BY_CELL;
    assign(solver, 2 * tile_of(solver, spot, lowest_bit(square->left)), spot << 2 | BY_CELL);
    return NO_CONFLICT;
}

static Reason rule_out_overlaps(Solver *solver, Tile tile, Tile *rival)
{
    for (unsigned i = 1; i < 4; i++) {
        Spot spot = spot_of(solver, tile, i);
        for (unsigned left = solver->square[spot].left; left; left &= left - 1) {
            *rival = tile_of(solver, spot, lowest_bit(left));
            if (solver->value[*rival] == OPEN)
                assign(solver, 2 * *rival + 1, tile << 2 | BY_OVERLAP);
            else if (*rival != tile)
                return tile << 2 | BY_OVERLAP;
        }
    }
    return NO_CONFLICT;
}

static uint32_t *watchers(Solver *solver, Literal literal)
{
    return &solver->variable[literal / 2].watch[literal % 2];
}

static Reason visit_watchers(Solver *solver, Literal falsified)
{
    for (uint32_t *link = watchers(solver, falsified); *link;) {
        uint32_t id = *link, *clause = solver->clauses.at + id, *literals = clause + LITERALS;
        unsigned own = literals[1] == falsified;
        Literal other = literals[!own];
        uint32_t spare = is_true(solver, other) ? clause[SIZE] : 2;
        while (spare < clause[SIZE] && is_false(solver, literals[spare]))
            spare++;
        if (spare < clause[SIZE]) {
            literals[own] = literals[spare];
            literals[spare] = falsified;
            *link = clause[NEXT + own];
            clause[NEXT + own] = *watchers(solver, literals[own]);
            *watchers(solver, literals[own]) = id;
            continue;
        }
        if (is_false(solver, other))
            return id << 2 | BY_CLAUSE;
        if (!is_true(solver, other))
            assign(solver, other, id << 2 | BY_CLAUSE);
        link = &clause[NEXT + own];
    }
    return NO_CONFLICT;
}

static Reason propagate(Solver *solver, Tile *rival)
{
    Reason conflict = NO_CONFLICT;
    while (!conflict && solver->propagated < solver->trail.count) {
        Literal literal = solver->trail.at[solver->propagated++];
        if (literal % 2 == 0)
            conflict = rule_out_overlaps(solver, literal / 2, rival);
        for (unsigned i = 1; literal % 2 && !conflict && i < 4; i++)
            conflict = check_cell(solver, spot_of(solver, literal / 2, i));
        if (!conflict)
            conflict = visit_watchers(solver, literal ^ 1);
    }
    return conflict;
}

/* Lists the tiles that a reason speaks of, perhaps among them the one that it is the reason for. */
static const List *causes_of(Solver *solver, Reason reason)
{
    List *causes = &solver->causes;
    uint32_t which = reason >> 2;
    causes->count = 0;
    if (reason % 4 == BY_OVERLAP)
        list_add(causes, which);
    if (reason % 4 == BY_CELL)
        for (unsigned options = solver->square[which].options; options; options &= options - 1)
            list_add(causes, tile_of(solver, which, lowest_bit(options)));
    if (reason % 4 == BY_CLAUSE)
        for (uint32_t i = 0; i < solver->clauses.at[which + SIZE]; i++)
            list_add(causes, solver->clauses.at[which + LITERALS + i] / 2);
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

/* Takes a tile into the clause being learnt. Returns 1 if it is of this level and must be resolved.
 */
static unsigned blame(Solver *solver, Tile tile)
{
    uint32_t level = solver->variable[tile].level;
    if (solver->seen[tile] || !level)
        return 0;
    solver->seen[tile] = true;
    list_add(&solver->touched, tile);
    if (level == solver->levels.count)
        return 1;
    Reason reason = solver->variable[tile].reason;
    /* One placed tile stands for the many that it rules out. */
    if (reason % 4 == BY_OVERLAP)
        return blame(solver, reason >> 2);
    list_add(&solver->learnt, 2 * tile + (solver->value[tile] == PLACED));
    return 0;
}

/* Resolves back to the first literal of this level that alone explains the conflict. */
static void analyse(Solver *solver, Reason reason, Tile rival)
{
    solver->learnt.count = solver->touched.count = 0;
    list_add(&solver->learnt, 0);
    unsigned pending = reason % 4 == BY_OVERLAP ? blame(solver, rival) : 0;
    Literal *next = solver->trail.at + solver->trail.count;
    do {
        if (reason % 4 == BY_CELL)
            bump(solver, reason >> 2);
        const List *causes = causes_of(solver, reason);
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
    backtrack(solver, level);
    if (size > 1) {
        list_add(&solver->clauses, size);
        for (size_t i = 0; i < 2; i++) {
            list_add(&solver->clauses, *watchers(solver, literals[i]));
            *watchers(solver, literals[i]) = id;
        }
        for (uint32_t i = 0; i < size; i++)
            list_add(&solver->clauses, literals[i]);
    }
    assign(solver, literals[0], size > 1 ? id << 2 | BY_CLAUSE : DECIDED);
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
    list_add(&solver->levels, (uint32_t)solver->trail.count);
    assign(solver, 2 * tile_of(solver, solver->search, option), DECIDED);
    return true;
}

static void reset(Solver *solver, Region *grid)
{
    size_t spots = region_spots(grid);
    if (spots > solver->room) {
        free_arrays(solver);
        solver->room = 2 * spots;
        solver->value = allocate(4 * solver->room, 1);
        solver->seen = allocate(4 * solver->room, sizeof(bool));
        solver->variable = allocate(4 * solver->room, sizeof(Variable));
        solver->square = allocate(solver->room, sizeof(Square));
    }
    memset(solver->value, OPEN, 4 * spots);
    memset(solver->variable, 0, 4 * spots * sizeof(Variable));
    solver->grid = grid;
    for (unsigned part = 0; part < 4; part++)
        solver->step[part] = region_step(grid, part);
    solver->trail.count = solver->levels.count = solver->clauses.count = solver->propagated = 0;
    solver->latest = solver->search = NO_SPOT;
    solver->stamp = 0;
    list_add(&solver->clauses, 0); /* so that no clause is number 0 */
}

static Reason set_up(Solver *solver, const List *required, const uint8_t *hints)
{
    const Region *grid = solver->grid;
    for (Spot spot = 0; spot < region_spots(grid); spot++) {
        uint16_t options = (uint16_t)(grid->cells[spot] ? 0 : region_options(grid, spot));
        uint8_t hint = (uint8_t)(4 * (hints[spot] & 3) + (hints[spot] >> 2 & 3));
        solver->square[spot] = (Square){.options = options, .left = options, .hint = hint};
    }
    for (size_t i = required->count; i-- > 0;) {
        solver->square[required->at[i]].required = true;
        enqueue(solver, required->at[i]);
    }
    Reason conflict = NO_CONFLICT;
    for (size_t i = 0; i < required->count && !conflict; i++)
        conflict = check_cell(solver, required->at[i]);
    return conflict;
}

Outcome solver_run(Solver *solver, Region *grid, const List *required, const uint8_t *hints,
                   uint64_t conflicts)
{
    reset(solver, grid);
    if (set_up(solver, required, hints))
        return IMPOSSIBLE;
    for (uint64_t met = 0;;) {
        Tile rival = 0;
        Reason conflict = propagate(solver, &rival);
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
        if (met % RESTART_CONFLICTS == 0) {
            backtrack(solver, 0);
            progress_tick();
        }
    }
    for (size_t i = 0; i < solver->trail.count; i++)
        if (solver->trail.at[i] % 2 == 0)
            region_put(grid, solver->trail.at[i] / 2, 0);
    return SOLVED;
}
