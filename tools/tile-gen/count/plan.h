/*
 * Counts the tilings of a room by sweeping its 2x2 boxes in reading order, along the narrow side.
 *
 *     - - - - - -      A box holds one tile or none. After box ABCD, cell A is out of reach and
 *     - - A B o o      must be covered, and D has come within reach. So only the cells between
 *     o o C D          (A, B, C and the o) can be either covered or free. A state has a bit for
 *                      each, and a table counts the ways to reach each state. D takes A's bit.
 *
 * A count is spread over several tables, 14 decimal digits in each. A step only adds and moves
 * entries, so it runs on each table by itself, and carries can wait for several steps.
 */
#ifndef PROFILE_H
#define PROFILE_H

#include "../region.h"

#define LIMB_BASE UINT64_C(100000000000000)

typedef struct {
    Spot box;
    uint8_t bit[3]; /* of A and D, of B, and of C */
    uint8_t shapes; /* a bit for each that fits, as seen in the sweep's direction */
    bool has_a;     /* A is in the room */
} Step;

typedef struct {
    Step *steps;
    size_t count;
    size_t bits; /* of a state */
    size_t area;
    bool transposed;
} Plan;

typedef struct {
    size_t states;
    uint64_t **limb;
    size_t limbs, capacity;
    unsigned uncarried; /* steps */
} Table;

typedef struct {
    Plan *at;
    size_t count, capacity;
} Plans;

/* A plan for each room. One that is over 31 bits wide lacks its steps, and has at least `bits`. */
Plans plan_rooms(const Region *region);
void plans_free(Plans *plans);

/* A generous estimate of the limbs in the count of a room with this area. */
uint64_t profile_limbs(uint64_t area);

/* The table before the first step. After the last, state 0 has the room's count. */
Table table_new(const Plan *plan);
void table_step(Table *table, const Step *step);

/* Brings every entry below LIMB_BASE. */
void table_carry(Table *table);
void table_free(Table *table);

#endif
