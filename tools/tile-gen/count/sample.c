/*
 * The counts number a room's tilings: those that reach a state are first those from its first
 * possible predecessor, then those from its second, and so on. So one uniform number below the
 * total names a tiling, and walking the steps backwards spells it out.
 */
#include "sample.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/progress.h"
#include "plan.h"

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
    for (size_t i = 0; i < plan->count; i++) {
        progress_report("counting", i, plan->count);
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
        uint64_t words = MIN((plan->count + 1) * (profile_limbs(plan->area) + 2), MOST_ENTRIES);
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

/* The limbs of a state's count, or NULL if that is 0. */
static const uint64_t *ways_to(const Snapshot *snapshot, uint64_t state)
{
    const uint64_t *entry = bsearch(&state, snapshot->words, snapshot->count,
                                    (1 + snapshot->limbs) * sizeof state, compare_states);
    return entry ? entry + 1 : NULL;
}

typedef struct {
    uint64_t *limb;
    size_t limbs; /* at least as many as any count that it meets */
} Number;

static bool is_below(Number number, const uint64_t *ways, size_t limbs)
{
    for (size_t i = number.limbs; i-- > 0;)
        if (number.limb[i] != (i < limbs ? ways[i] : 0))
            return i < limbs && number.limb[i] < ways[i];
    return false;
}

static void subtract(Number number, const uint64_t *ways, size_t limbs)
{
    uint64_t borrow = 0;
    for (size_t i = 0; i < number.limbs; i++) {
        uint64_t taken = (i < limbs ? ways[i] : 0) + borrow;
        borrow = number.limb[i] < taken;
        number.limb[i] += borrow * LIMB_BASE - taken;
    }
}

static Number draw_number(const Snapshot *last, Random *random)
{
    const uint64_t *total = ways_to(last, 0);
    Number number = {allocate(last->limbs, sizeof(uint64_t)), last->limbs};
    size_t top = last->limbs - 1;
    while (!total[top])
        top--;
    do
        for (size_t i = 0; i <= top; i++)
            number.limb[i] = random_below(random, i < top ? LIMB_BASE : total[top] + 1);
    while (!is_below(number, total, last->limbs));
    return number;
}

/* The state before the step, if it put a tile of this shape; SHAPES stands for none. */
static bool undo_step(const Step *step, unsigned shape, uint64_t *state)
{
    uint64_t a = (uint64_t)1 << step->bit[0], taken = 0;
    if (shape < SHAPES) {
        if (!(step->shapes >> shape & 1))
            return false;
        taken = (shape != 3 ? a : 0) | (uint64_t)(shape != 1) << step->bit[1] |
                (uint64_t)(shape != 2) << step->bit[2];
    }
    if ((*state & (taken | a)) != taken)
        return false;
    bool a_was_covered = step->has_a && (shape == SHAPES || shape == 0);
    *state = (*state & ~taken) | (a_was_covered ? a : 0);
    return true;
}

static void draw_room(const Plan *plan, const Snapshot *snapshots, Region *region, Random *random)
{
    static const Shape transposed[SHAPES] = {0, 2, 1, 3};
    Number number = draw_number(&snapshots[plan->count], random);
    uint64_t state = 0;
    for (size_t i = plan->count; i-- > 0;)
        for (unsigned shape = 0; shape <= SHAPES; shape++) {
            uint64_t before = state;
            const uint64_t *ways =
                undo_step(&plan->steps[i], shape, &before) ? ways_to(&snapshots[i], before) : NULL;
            if (ways && is_below(number, ways, snapshots[i].limbs)) {
                if (shape < SHAPES)
                    region_put(
                        region,
                        4 * plan->steps[i].box + (plan->transposed ? transposed[shape] : shape), 0);
                state = before;
                break;
            }
            if (ways)
                subtract(number, ways, snapshots[i].limbs);
        }
    free(number.limb);
}

void sampler_draw(const Sampler *sampler, Region *region, Random *random)
{
    const Snapshot *snapshots = sampler->snapshots;
    for (size_t i = 0; i < sampler->plans.count; i++) {
        draw_room(&sampler->plans.at[i], snapshots, region, random);
        snapshots += sampler->plans.at[i].count + 1;
    }
}
