#include "table.h"

#include <stdlib.h>

#include "../pace.h"

typedef uint64_t Ways;
#define TARGET
#include "transitions.h"

enum { STEPS_PER_CARRY = 11 }; /* a step at most triples an entry, and 3^11 * LIMB_BASE < 2^64 */

static void add_limb(Table *table)
{
    table->limb = reserve(table->limb, &table->capacity, table->limbs + 1, sizeof *table->limb);
    table->limb[table->limbs++] = allocate(table->states, sizeof(uint64_t));
}

Table table_new(const Plan *plan)
{
    Table table = {.states = (size_t)1 << plan->bits};
    add_limb(&table);
    table.limb[0][0] = 1;
    return table;
}

void table_free(Table *table)
{
    while (table->limbs)
        free(table->limb[--table->limbs]);
    free(table->limb);
}

void table_step(Table *table, const PlanStep *step)
{
    if (table->uncarried == STEPS_PER_CARRY)
        table_carry(table);
    table->uncarried++;
    for (size_t i = 0; i < table->limbs; i++)
        make_step(table->limb[i], table->states, step);
}

void table_carry(Table *table)
{
    table->uncarried = 0;
    for (size_t i = 0; i < table->limbs; i++) {
        uint64_t *low = table->limb[i];
        size_t state = 0;
        if (i + 1 == table->limbs) {
            while (state < table->states && low[state] < LIMB_BASE)
                state++;
            if (state == table->states)
                return;
            add_limb(table);
        }
        for (uint64_t *high = table->limb[i + 1]; state < table->states; state++) {
            high[state] += low[state] / LIMB_BASE;
            low[state] %= LIMB_BASE;
        }
    }
}

Number table_count(const Plan *plan)
{
    Table table = table_new(plan);
    for (size_t i = 0; i < plan->count && pace_report("counting", i, plan->count); i++)
        table_step(&table, &plan->steps[i]);
    table_carry(&table);
    Number count = {allocate(table.limbs, sizeof *count.limb), table.limbs};
    for (size_t i = 0; i < table.limbs; i++)
        count.limb[i] = table.limb[i][0];
    table_free(&table);
    return count;
}
