/*
 * The plain table: a count for every state, for narrow rooms and for drawing at random.
 *
 * A count is spread over several arrays, a limb of a Number in each. A step only adds and moves
 * entries, so it runs on each array by itself, and carries can wait for several steps.
 */
#ifndef TABLE_H
#define TABLE_H

#include "number.h"
#include "plan.h"

typedef struct {
    size_t states;
    uint64_t **limb;
    size_t limbs, capacity;
    unsigned uncarried; /* steps */
} Table;

static inline uint64_t table_likely_limbs(const Plan *plan)
{
    return likely_digits(plan->area) / LIMB_DIGITS + 1;
}

/* The table before the first step. After the last, state 0 has the room's count. */
Table table_new(const Plan *plan);
void table_step(Table *table, const PlanStep *step);

/* Brings every entry below LIMB_BASE. */
void table_carry(Table *table);
void table_free(Table *table);

/* All of the above. The result is void at the time limit. */
Number table_count(const Plan *plan);

#endif
