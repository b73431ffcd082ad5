/*
 * The counts number a room's tilings: those that reach a state are first those from its first
 * possible predecessor, then those from its second, and so on. So one uniform number below the
 * total names a tiling, and walking the steps backwards spells it out.
 */
#include "sample.h"

#include <stdlib.h>

#include "../pace.h"
#include "table.h"
#include "tile/base/memory.h"

/* The most table entries in all steps. About a sixth of them are kept, at 8 bytes each. */
#define MOST_ENTRIES ((uint64_t)1 << 28)

/* A table without its zeros: for each live state in rising order, the state and then its limbs. */
typedef struct {
    uint64_t *words;
    size_t count, limbs;
} Snapshot;

struct Sampler {
    Plans plans;
    Snapshot *snapshots; /* for each plan, one before each step and one after the last */
    size_t count;
};

static bool is_live(const Table *table, size_t state)
{
    for (size_t i = 0; i < table->limbs; i++)
        if (table->limb[i][state])
            return true;
    return false;
}

static Snapshot take_snapshot(Table *table)
{
    table_carry(table);
    Snapshot snapshot = {.limbs = table->limbs};
    for (size_t state = 0; state < table->states; state++)
        snapshot.count += is_live(table, state);
    uint64_t *word = snapshot.words = allocate(snapshot.count * (1 + table->limbs), sizeof *word);
    for (size_t state = 0; state < table->states; state++) {
        if (!is_live(table, state))
            continue;
        *word++ = state;
        for (size_t i = 0; i < table->limbs; i++)
            *word++ = table->limb[i][state];
    }
    return snapshot;
}

static void record_room(Sampler *sampler, const Plan *plan)
{
    Table table = table_new(plan);
    for (size_t i = 0; i < plan->count && pace_report("counting", i, plan->count); i++) {
        sampler->snapshots[sampler->count++] = take_snapshot(&table);
        table_step(&table, &plan->steps[i]);
    }
    sampler->snapshots[sampler->count++] = take_snapshot(&table);
    table_free(&table);
}

Sampler *sampler_new(const Region *region)
{
    Plans plans = plan_rooms(region);
    uint64_t entries = 0;
    size_t snapshots = 0;
    for (size_t i = 0; i < plans.count && entries <= MOST_ENTRIES; i++) {
        const Plan *plan = &plans.at[i];
        uint64_t words = MIN((plan->count + 1) * (table_likely_limbs(plan) + 2), MOST_ENTRIES);
        entries += words << MIN(plan->bits, 30);
        snapshots += plan->count + 1;
    }
    if (entries > MOST_ENTRIES) {
        plans_free(&plans);
        return NULL;
    }
    Sampler *sampler = allocate(1, sizeof *sampler);
    *sampler = (Sampler){plans, allocate(snapshots, sizeof(Snapshot)), 0};
    for (size_t i = 0; i < plans.count; i++)
        record_room(sampler, &plans.at[i]);
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    while (sampler->count)
        free(sampler->snapshots[--sampler->count].words);
    free(sampler->snapshots);
    plans_free(&sampler->plans);
    free(sampler);
}

static int compare_states(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* A state's count, which stays in the snapshot. */
static Number ways_to(const Snapshot *snapshot, uint64_t state)
{
    uint64_t *entry = bsearch(&state, snapshot->words, snapshot->count,
                              (1 + snapshot->limbs) * sizeof state, compare_states);
    return entry ? (Number){entry + 1, snapshot->limbs} : (Number){0};
}

static Number draw_below(Number total, Random *random)
{
    while (total.limbs && !total.limb[total.limbs - 1])
        total.limbs--;
    Number number = {allocate(total.limbs, sizeof *number.limb), total.limbs};
    do
        for (size_t i = 0; i < total.limbs; i++)
            number.limb[i] =
                random_below(random, i + 1 < total.limbs ? LIMB_BASE : total.limb[i] + 1);
    while (!number_is_below(&number, &total));
    return number;
}

/* Takes `state` back over a step, by the way that `number` names. Returns the shape, or SHAPES. */
static unsigned draw_step(const PlanStep *step, const Snapshot *before, Number *number,
                          State *state)
{
    for (unsigned shape = 0;; shape++) {
        State earlier = *state;
        Number ways = step_undo(step, shape, &earlier) ? ways_to(before, earlier) : (Number){0};
        if (shape == SHAPES || number_is_below(number, &ways)) {
            *state = earlier;
            return shape;
        }
        number_subtract(number, &ways);
    }
}

static void draw_room(const Plan *plan, const Snapshot *snapshots, Region *region, Random *random)
{
    static const Shape transposed[SHAPES] = {0, 2, 1, 3};
    Number number = draw_below(ways_to(&snapshots[plan->count], 0), random);
    State state = 0;
    for (size_t i = plan->count; i-- > 0;) {
        unsigned shape = draw_step(&plan->steps[i], &snapshots[i], &number, &state);
        if (shape < SHAPES)
            region_put(region,
                       4 * plan->steps[i].box + (plan->transposed ? transposed[shape] : shape), 0);
    }
    number_free(&number);
}

void sampler_draw(const Sampler *sampler, Region *region, Random *random)
{
    const Snapshot *snapshots = sampler->snapshots;
    for (size_t i = 0; i < sampler->plans.count; i++) {
        draw_room(&sampler->plans.at[i], snapshots, region, random);
        snapshots += sampler->plans.at[i].count + 1;
    }
}
