#include "meet.h"

#include <stdlib.h>

#include "team.h"

enum {
    PARTS = 3, /* a state is turned in parts, by looking each up */
    PART_BITS = 11,
    MOST_PAIRS = 3 * LANES, /* in a run: at most three ways lead on from a state */
    RUNS_A_TASK = 256,
    MOST_ADDED = 1 << 12, /* products of two digits that a sum can take */
};

#define DIGIT_MASK (((uint64_t)1 << DIGIT_BITS) - 1)

typedef struct {
    uint64_t *sum;    /* a column for each digit */
    uint64_t *digits; /* of two entries */
    size_t added;     /* at most this many products to a column, since the last carry */
} ProductSum;

/* States here have their bits in the table's positions. */
typedef struct {
    const Packed *packed;
    bool has_centre;
    PlanStep centre;
    State turned[PARTS][1 << PART_BITS], in_use;
    size_t columns;
    ProductSum sums[MOST_WORKERS];
} Meeting;

static void carry(ProductSum *products, size_t columns)
{
    for (size_t i = 0; i + 1 < columns; i++) {
        products->sum[i + 1] += products->sum[i] >> DIGIT_BITS;
        products->sum[i] &= DIGIT_MASK;
    }
    products->added = 0;
}

static uint64_t entry(const Packed *packed, size_t limb, size_t index)
{
    return packed->limb[limb][index / LANES].lane[index % LANES];
}

static void add_product(const Meeting *meeting, ProductSum *products, const size_t pair[2])
{
    const Packed *packed = meeting->packed;
    size_t length = 2 * packed->limbs;
    uint64_t *restrict a = products->digits, *restrict b = a + length,
                       *restrict sum = products->sum;
    for (size_t limb = 0; limb < packed->limbs; limb++) {
        uint64_t first = entry(packed, limb, pair[0]), second = entry(packed, limb, pair[1]);
        a[2 * limb] = first & DIGIT_MASK;
        a[2 * limb + 1] = first >> DIGIT_BITS;
        b[2 * limb] = second & DIGIT_MASK;
        b[2 * limb + 1] = second >> DIGIT_BITS;
    }
    for (size_t i = 0; i < length; i++) {
        for (size_t j = 0; j < length; j++)
            sum[i + j] += a[i] * b[j];
        if (++products->added == MOST_ADDED)
            carry(products, meeting->columns);
    }
}

/* The index of the entry that completes a state. It is asked for early, since it lies anywhere. */
static size_t partner_of(const Meeting *meeting, State state)
{
    const Packed *packed = meeting->packed;
    State partner = meeting->in_use;
    for (unsigned part = 0; part < PARTS; part++)
        partner ^= meeting->turned[part][(state >> part * PART_BITS) % (1 << PART_BITS)];
    size_t run = partner >> LANE_BITS, lane = packed->lane_of[partner % PATTERNS];
#ifdef __GNUC__
    for (size_t limb = 0; limb < packed->limbs; limb++)
        __builtin_prefetch(&packed->limb[limb][run].lane[lane]);
#endif
    return run * LANES + lane;
}

static void meet_run(const Meeting *meeting, ProductSum *products, size_t run)
{
    const Packed *packed = meeting->packed;
    unsigned remainder = packed_remainder(packed, run);
    size_t pairs[MOST_PAIRS][2], count = 0;
    for (size_t lane = 0; lane < packed->lanes_in_use[remainder]; lane++) {
        uint64_t ways = 0;
        for (size_t limb = 0; limb < packed->limbs; limb++)
            ways |= packed->limb[limb][run].lane[lane];
        for (unsigned shape = meeting->has_centre ? 0 : SHAPES; ways && shape <= SHAPES; shape++) {
            State state = (State)run << LANE_BITS | packed->pattern_at[remainder][lane];
            if (meeting->has_centre && !step_make(&meeting->centre, shape, &state))
                continue;
            pairs[count][0] = run * LANES + lane;
            pairs[count++][1] = partner_of(meeting, state);
        }
    }
    for (size_t i = 0; i < count; i++)
        add_product(meeting, products, pairs[i]);
}

static void meet_runs(void *context, size_t worker, size_t task)
{
    Meeting *meeting = context;
    ProductSum products = meeting->sums[worker]; /* a copy, so that workers share no cache line */
    for (size_t run = task * RUNS_A_TASK; run < (task + 1) * RUNS_A_TASK; run++)
        meet_run(meeting, &products, run);
    carry(&products, meeting->columns);
}

static void translate(Meeting *meeting, const Plan *plan)
{
    const uint8_t *position = meeting->packed->position;
    meeting->has_centre = plan->half.has_centre;
    if (meeting->has_centre)
        meeting->centre = plan->steps[plan->half.steps];
    for (unsigned i = 0; meeting->has_centre && i < 3; i++)
        if (meeting->centre.bit[i] != NO_BIT)
            meeting->centre.bit[i] = position[meeting->centre.bit[i]];
    for (unsigned bit = 0; bit < plan->bits; bit++) {
        if (plan->half.opposite[bit] == NO_BIT)
            continue;
        State opposite = (State)1 << position[plan->half.opposite[bit]];
        meeting->in_use |= opposite;
        for (unsigned value = 0; value < 1 << PART_BITS; value++)
            if (value >> position[bit] % PART_BITS & 1)
                meeting->turned[position[bit] / PART_BITS][value] |= opposite;
    }
}

IntList meet_halves(const Packed *packed, const Plan *plan)
{
    enum { APART = 16 }; /* words between two workers' memory */
    size_t tasks = packed_runs(packed) / RUNS_A_TASK, workers = MIN(packed->threads, tasks);
    size_t columns = 4 * packed->limbs + 3, words = 2 * columns + APART;
    uint64_t *memory = allocate(workers * words, sizeof *memory);
    Meeting *meeting = allocate(1, sizeof *meeting);
    meeting->packed = packed;
    meeting->columns = columns;
    translate(meeting, plan);
    for (size_t i = 0; i < workers; i++)
        meeting->sums[i] = (ProductSum){memory + i * words, memory + i * words + columns, 0};
    team_run(workers, tasks, meet_runs, meeting);
    for (size_t i = 1; i < workers; i++)
        for (size_t column = 0; column < columns; column++)
            memory[column] += meeting->sums[i].sum[column];
    carry(&(ProductSum){.sum = memory}, columns);
    IntList count = {0};
    for (size_t column = 0; column < columns; column++)
        intlist_add(&count, (uint32_t)memory[column]);
    free(meeting);
    free(memory);
    return count;
}
