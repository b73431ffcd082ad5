#include "plan.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

enum {
    MOST_BITS = 31,
    STEPS_PER_CARRY = 11, /* a step at most triples an entry, and 3^11 * LIMB_BASE < 2^64 */
};

typedef struct {
    const Region *region;
    Plan *plan;
    size_t capacity;
    Spot next_cell, next_line; /* in the sweep's direction */
    uint32_t used;             /* bits */
    Spot holder[MOST_BITS + 1];
} Planner;

/* The most cells that the room has in one row, or in one column. */
static size_t widest_line(const Region *region, const IntList *room, bool columns)
{
    size_t least = SIZE_MAX, most = 0, widest = 0;
    for (size_t i = 0; i < room->count; i++) {
        size_t line = columns ? room->at[i] % region->stride : room->at[i] / region->stride;
        least = MIN(least, line);
        most = MAX(most, line);
    }
    size_t *cells = allocate(most - least + 1, sizeof *cells);
    for (size_t i = 0; i < room->count; i++) {
        size_t line = columns ? room->at[i] % region->stride : room->at[i] / region->stride;
        cells[line - least]++;
        widest = MAX(widest, cells[line - least]);
    }
    free(cells);
    return widest;
}

static int compare(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* The bit that holds a cell; or, for a cell outside the room, any bit that is not `taken`. */
static uint8_t bit_of(const Planner *planner, Spot spot, uint32_t taken)
{
    for (unsigned i = 0; i <= MOST_BITS; i++)
        if (planner->used >> i & 1 && planner->holder[i] == spot)
            return (uint8_t)i;
    return (uint8_t)lowest_bit(~(uint64_t)taken);
}

static void plan_box(Planner *planner, Spot a, bool has_a, bool has_d)
{
    Plan *plan = planner->plan;
    Spot b = a + planner->next_cell, c = a + planner->next_line;
    bool has_b = !planner->region->cells[b], has_c = !planner->region->cells[c];
    unsigned present = has_a + 2u * has_b + 4u * has_c + 8u * has_d;
    Step step = {.box = a, .has_a = has_a, .bit[0] = bit_of(planner, a, planner->used)};
    for (unsigned shape = 0; shape < SHAPES; shape++)
        step.shapes |= (uint8_t)(((present | 1u << shape) == 15) << shape);

    uint32_t own = 1u << step.bit[0];
    step.bit[2] = bit_of(planner, c, own | (has_b ? 1u << bit_of(planner, b, 0) : 0));
    step.bit[1] = bit_of(planner, b, own | 1u << step.bit[2]);
    planner->holder[step.bit[0]] = c + planner->next_cell;
    planner->used = has_d ? planner->used | own : planner->used & ~own;
    plan->bits = MAX(plan->bits, step.bit[0] + 1u);
    if (has_a || step.shapes) {
        plan->steps = reserve(plan->steps, &planner->capacity, plan->count + 1, sizeof step);
        plan->steps[plan->count++] = step;
    }
}

static Plan plan_room(const Region *region, IntList *room)
{
    size_t in_rows = widest_line(region, room, false), in_cols = widest_line(region, room, true);
    Plan plan = {
        .bits = MIN(in_rows, in_cols) + 1, .area = room->count, .transposed = in_cols < in_rows};
    if (plan.bits > MOST_BITS)
        return plan;

    /* Cells become their places in the sweep, so that sorting orders them. */
    Spot stride = (Spot)region->stride, line = plan.transposed ? (Spot)region->rows + 2 : stride;
    for (size_t i = 0; plan.transposed && i < room->count; i++)
        room->at[i] = room->at[i] % stride * line + room->at[i] / stride;
    qsort(room->at, room->count, sizeof *room->at, compare);

    Planner planner = {region, &plan, .next_cell = plan.transposed ? stride : 1,
                       .next_line = plan.transposed ? 1 : stride};
    plan.bits = 3;
    for (size_t a = 0, d = 0; a < room->count && plan.bits <= MOST_BITS;) {
        uint32_t place = d < room->count ? MIN(room->at[a], room->at[d] - line - 1) : room->at[a];
        bool has_a = room->at[a] == place,
             has_d = d < room->count && room->at[d] - line - 1 == place;
        plan_box(&planner, plan.transposed ? place % line * stride + place / line : place, has_a,
                 has_d);
        a += has_a;
        d += has_d;
    }
    return plan;
}

Plans plan_rooms(const Region *region)
{
    Plans plans = {0};
    IntList room = {0};
    bool *seen = allocate(region_spots(region), sizeof *seen);
    for (Spot spot = 0; spot < region_spots(region); spot++) {
        if (region->cells[spot] | seen[spot])
            continue;
        region_room(region, spot, seen, &room);
        plans.at = reserve(plans.at, &plans.capacity, plans.count + 1, sizeof *plans.at);
        plans.at[plans.count++] = plan_room(region, &room);
    }
    free(seen);
    free(room.at);
    return plans;
}

void plans_free(Plans *plans)
{
    while (plans->count)
        free(plans->at[--plans->count].steps);
    free(plans->at);
}

uint64_t profile_limbs(uint64_t area)
{
    /* Large rooms have about 10^(0.12 * area) tilings. */
    return area / 8 / 14 + 1;
}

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

static void step_limb(uint64_t *ways, size_t states, const Step *step)
{
    size_t a = (size_t)1 << step->bit[0], b = (size_t)1 << step->bit[1],
           c = (size_t)1 << step->bit[2];
    uint64_t fits[SHAPES];
    for (unsigned shape = 0; shape < SHAPES; shape++)
        fits[shape] = step->shapes >> shape & 1 ? UINT64_MAX : 0;
    /* A cell outside the room needs no cover, and its bit is 0. */
    size_t done = step->has_a ? a : 0, open = a - done, bits = a | b | c;
    for (size_t state = 0; state < states; state = ((state | bits) + 1) & ~bits) {
        uint64_t *w = ways + state;
        uint64_t all_free = w[open], b_taken = w[open + b], c_taken = w[open + c];
        uint64_t none = w[done], only_b = w[done + b], only_c = w[done + c], both = w[done + b + c];
        w[0] = none;
        w[b] = only_b;
        w[c] = only_c;
        w[b + c] = both + (all_free & fits[3]);
        w[a] = 0;
        w[a + b] = all_free & fits[2];
        w[a + c] = all_free & fits[1];
        w[a + b + c] = (none & fits[0]) + (b_taken & fits[1]) + (c_taken & fits[2]);
    }
}

void table_step(Table *table, const Step *step)
{
    if (table->uncarried == STEPS_PER_CARRY)
        table_carry(table);
    table->uncarried++;
    for (size_t i = 0; i < table->limbs; i++)
        step_limb(table->limb[i], table->states, step);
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
