/*
 * A room's tilings are counted by sweeping its 2x2 boxes in reading order, along the narrow side.
 *
 *     - - - - - -      A box holds one tile or none. After box ABCD, cell A is out of reach and
 *     - - A B o o      must be covered, and D has come within reach. So only the cells between
 *     o o C D          (A, B, C and the o) can be either covered or free. A state has a bit for
 *                      each, and a table counts the ways to reach each state. D takes A's bit.
 *
 * A plan lists those steps, and knows nothing of how the table is kept.
 */
#ifndef PLAN_H
#define PLAN_H

#include "../region.h"

enum { MOST_BITS = 31, NO_BIT = 32 };

typedef uint32_t State; /* a bit is 1 if its cell is covered */

typedef struct {
    Spot box;
    uint8_t bit[3]; /* of A and D, of B, and of C; NO_BIT for a B or C that is not in the room */
    uint8_t shapes; /* a bit for each that fits, as seen in the sweep's direction */
    bool has_a;     /* A is in the room */
} PlanStep;

/*
 * A room that a half turn maps onto itself needs only half the sweep: the other half is the same.
 * The first `steps` are made in full. A box may lie on the very centre, between the two halves.
 */
typedef struct {
    size_t steps;
    bool has_centre;             /* which is then the next step */
    uint8_t opposite[MOST_BITS]; /* for each bit after the centre, that of the turned cell before
                                    it, or NO_BIT if it is not in use */
} Half;

typedef struct {
    PlanStep *steps;
    size_t count;
    size_t bits; /* of a state */
    size_t area;
    bool transposed;
    bool is_symmetric;
    Half half; /* if it is */
} Plan;

typedef struct {
    Plan *at;
    size_t count, capacity;
} Plans;

/*
 * A plan for each room. One that is over MOST_BITS wide lacks its steps, and has at least `bits`.
 * Past the time limit, the plans are void.
 */
Plans plan_rooms(const Region *region);
void plans_free(Plans *plans);

/* A generous estimate of the decimal digits in the count of so many cells. */
static inline uint64_t likely_digits(uint64_t area)
{
    return area / 8 + 1; /* large rooms have about 10^(0.12 * area) tilings */
}

/*
 * Move `state` over the step, forwards or backwards, if its box holds a tile of this shape; SHAPES
 * stands for none. False if that cannot be.
 */
bool step_make(const PlanStep *step, unsigned shape, State *state);
bool step_undo(const PlanStep *step, unsigned shape, State *state);

/*
 * The step's three bits as masks. In place of NO_BIT stands any other bit, which
 * it leaves alone.
 */
void step_masks(const PlanStep *step, size_t masks[3]);

#endif
