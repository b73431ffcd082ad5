/* A board held against the recursion, call by call. */
#ifndef STEPS_H
#define STEPS_H

#include "import/held.h"
#include "tile/recursion.h"

/* One call: a square that lacks a cell, and the tile that goes on its centre. */
typedef struct {
    Window square;
    Cell box;
    Shape shape;
} Step;

/* Quarters are numbered from 0 in reading order, as the cells of a box are. */
enum { QUARTERS = 4 };
const char *quarter_name(unsigned quarter);

/* Which quarter it is of the square that is twice as wide. */
static inline unsigned square_quarter(Window square)
{
    return 2u * !!(square.at.row & square.size.rows) + !!(square.at.col & square.size.rows);
}

/* The index of the tile's cell `i`, of three. */
static inline size_t step_cell(const HeldBoard *board, Step step, unsigned i)
{
    return held_index(board, box_cell(step.box, tile_part(step.shape, i)));
}

/* Whether the step's three cells are one tile. If not, the step is wrong. */
bool step_is_done(const HeldBoard *board, Step step);

/* Of a wrong step: whether its box holds a whole tile, which lacks another of the four cells. */
bool step_is_turned(const HeldBoard *board, Step step);

/* Whether the two cells other than `i` have one label. */
bool step_others_are_alike(const HeldBoard *board, Step step, unsigned i);

typedef void VisitStep(void *context, Step step);

/*
 * Visits the wrong steps in the recursion's order, so each comes right before those below it. The
 * board is a square whose side is a power of two, and is held with its labels.
 */
void steps_each_wrong(const HeldBoard *board, Cell hole, VisitStep *visit, void *context);

#endif
