/*
 * The solver's state: which tiles are placed or ruled out so far, in what order and why.
 *
 * The two rules of the problem are never written as clauses. Placing a tile rules out those that
 * overlap it, and each cell keeps a mask of the tiles that it has left. Only learnt clauses are
 * stored, each watched by two of its literals.
 */
#ifndef TRAIL_H
#define TRAIL_H

#include "../region.h"

typedef uint32_t Literal; /* 2 * tile, + 1 if it is ruled out */

typedef enum { OPEN, PLACED, RULED_OUT } Value;

/* Why a variable has its value: the kind is in the low two bits, and the rest says which. */
typedef uint32_t Reason;
enum { DECIDED, BY_OVERLAP, BY_CELL, BY_CLAUSE };
enum { NO_CONFLICT = 0 };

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

typedef struct Solver {
    Region *grid;
    Spot step[4];
    uint8_t *value;
    bool *seen;
    Variable *variable;
    Square *square;
    size_t capacity;
    IntList trail, levels, clauses, learnt, causes, touched;
    size_t propagated;
    Spot latest, search; /* no required cell later than `search` is uncovered */
    uint32_t stamp;
} Solver;

static inline Tile tile_of(const Solver *solver, Spot spot, unsigned option)
{
    return 4 * (spot - solver->step[option / 4]) + option % 4;
}

static inline uint32_t *watchers(Solver *solver, Literal literal)
{
    return &solver->variable[literal / 2].watch[literal % 2];
}

void trail_assign(Solver *solver, Literal literal, Reason reason);

/* Undoes all but the first `level` decisions, and what followed from them. */
void trail_backtrack(Solver *solver, size_t level);

/*
 * Assign what follows from one cell, or from all that is new on the trail. They return the reason
 * that cannot be met, if there is one; `rival` is the other tile of an overlap.
 */
Reason trail_check_cell(Solver *solver, Spot spot);
Reason trail_propagate(Solver *solver, Tile *rival);

#endif
