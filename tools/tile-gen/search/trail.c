#include "trail.h"

#include "tile/base/bits.h"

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

void trail_assign(Solver *solver, Literal literal, Reason reason)
{
    Tile tile = literal / 2;
    solver->value[tile] = (uint8_t)(PLACED + literal % 2);
    solver->variable[tile].level = (uint32_t)solver->levels.count;
    solver->variable[tile].reason = reason;
    intlist_add(&solver->trail, literal);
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

void trail_backtrack(Solver *solver, size_t level)
{
    if (level >= solver->levels.count)
        return;
    solver->propagated = solver->levels.at[level];
    solver->levels.count = level;
    while (solver->trail.count > solver->propagated)
        unassign(solver, solver->trail.at[--solver->trail.count]);
}

Reason trail_check_cell(Solver *solver, Spot spot)
{
    const Square *square = &solver->square[spot];
    if (square->left & (square->left - 1) || square->covers || !square->required)
        return NO_CONFLICT;
    if (!square->left)
        return spot << 2 | BY_CELL;
    trail_assign(solver, 2 * tile_of(solver, spot, lowest_bit(square->left)), spot << 2 | BY_CELL);
    return NO_CONFLICT;
}

static Reason rule_out_overlaps(Solver *solver, Tile tile, Tile *rival)
{
    for (unsigned i = 1; i < 4; i++) {
        Spot spot = spot_of(solver, tile, i);
        for (unsigned left = solver->square[spot].left; left; left &= left - 1) {
            *rival = tile_of(solver, spot, lowest_bit(left));
            if (solver->value[*rival] == OPEN)
                trail_assign(solver, 2 * *rival + 1, tile << 2 | BY_OVERLAP);
            else if (*rival != tile)
                return tile << 2 | BY_OVERLAP;
        }
    }
    return NO_CONFLICT;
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
            trail_assign(solver, other, id << 2 | BY_CLAUSE);
        link = &clause[NEXT + own];
    }
    return NO_CONFLICT;
}

Reason trail_propagate(Solver *solver, Tile *rival)
{
    Reason conflict = NO_CONFLICT;
    while (!conflict && solver->propagated < solver->trail.count) {
        Literal literal = solver->trail.at[solver->propagated++];
        if (literal % 2 == 0)
            conflict = rule_out_overlaps(solver, literal / 2, rival);
        for (unsigned i = 1; literal % 2 && !conflict && i < 4; i++)
            conflict = trail_check_cell(solver, spot_of(solver, literal / 2, i));
        if (!conflict)
            conflict = visit_watchers(solver, literal ^ 1);
    }
    return conflict;
}
