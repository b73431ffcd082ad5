#include "pass.h"

#include <stdlib.h>

#include "../pace.h"
#include "block.h"
#include "team.h"
#include "tile/kernel/kernel.h"

enum {
    HORIZON = 2 * MOST_BITS, /* steps; a bit that is not needed by then counts as needed last */
    LEAST_STEPS = 4,         /* a shorter pass costs more than a swap of the lanes */
};

typedef struct {
    Packed *packed;
    const PlanStep *next, *end;
    Pass pass;
    Worker *workers;
    BlockWork *work;
} SharedPass;

/* The positions of the bits that a step touches. */
static State positions_of(const Packed *packed, const PlanStep *step)
{
    State positions = 0;
    for (unsigned i = 0; i < 3; i++)
        positions |= step->bit[i] == NO_BIT ? 0 : (State)1 << packed->position[step->bit[i]];
    return positions;
}

/* How many steps the next pass can take. Stores the positions that they touch. */
static size_t fitting_steps(const SharedPass *sweep, State *touched)
{
    size_t count = 0;
    for (*touched = 0; count < MOST_STEPS && sweep->next + count < sweep->end; count++) {
        State more = *touched | positions_of(sweep->packed, sweep->next + count);
        if (more % PATTERNS || count_bits(more) > BLOCK_BITS)
            break;
        *touched = more;
    }
    return count;
}

/* For each position, the steps from now until one touches it. */
static void find_waits(const SharedPass *sweep, size_t wait[MOST_BITS])
{
    for (unsigned position = 0; position < MOST_BITS; position++)
        wait[position] = HORIZON;
    for (size_t i = MIN((size_t)(sweep->end - sweep->next), HORIZON), position; i-- > 0;)
        FOR_EACH_BIT (position, positions_of(sweep->packed, sweep->next + i), 0)
            wait[position] = i;
}

/* Removes from `positions` the one that waits longest, and returns it. */
static uint8_t take_idlest(State *positions, const size_t wait[MOST_BITS])
{
    size_t idlest = lowest_bit(*positions), position;
    FOR_EACH_BIT (position, *positions, 0)
        idlest = wait[position] > wait[idlest] ? position : idlest;
    *positions &= ~((State)1 << idlest);
    return (uint8_t)idlest;
}

/* Chooses the block's positions, idlest first, and whether the first seven become the lanes. */
static void choose_block(SharedPass *sweep, State touched, uint8_t block[BLOCK_BITS])
{
    size_t wait[MOST_BITS], lanes_wait = HORIZON;
    State others = (State)(((uint64_t)1 << sweep->packed->bits) - PATTERNS) & ~touched;
    find_waits(sweep, wait);
    while (count_bits(touched) < BLOCK_BITS)
        touched |= (State)1 << take_idlest(&others, wait);
    sweep->pass.block_bits = touched >> LANE_BITS;
    for (unsigned i = 0; i < BLOCK_BITS; i++)
        block[i] = take_idlest(&touched, wait);
    for (unsigned lane_bit = 0; lane_bit < LANE_BITS; lane_bit++)
        lanes_wait = MIN(lanes_wait, wait[lane_bit]);
    sweep->pass.swaps_lanes = lanes_wait < LEAST_STEPS && wait[block[LANE_BITS - 1]] > lanes_wait;
}

/* Sets up the next pass, and brings the table's description up to what it will be after it. */
static void plan_pass(SharedPass *sweep)
{
    Packed *packed = sweep->packed;
    Pass *pass = &sweep->pass;
    const PlanStep *steps = sweep->next;
    State touched;
    uint8_t block[BLOCK_BITS], in_block[MOST_BITS] = {0};
    sweep->next += pass->step_count = fitting_steps(sweep, &touched);
    choose_block(sweep, touched, block);
    for (unsigned i = 0; i < BLOCK_BITS; i++) {
        in_block[block[i]] = (uint8_t)i;
        for (size_t run = 0; run < (size_t)1 << i; run++)
            pass->offset[run + ((size_t)1 << i)] =
                pass->offset[run] + (1u << (block[i] - LANE_BITS));
    }
    for (size_t i = 0; i < pass->step_count; i++) {
        pass->steps[i] = steps[i];
        for (unsigned j = 0; j < 3; j++)
            if (steps[i].bit[j] != NO_BIT)
                pass->steps[i].bit[j] = in_block[packed->position[steps[i].bit[j]]];
        packed->ones = (packed->ones + 2 * steps[i].has_a) % 3; /* a covered A drops out */
    }
    for (unsigned bit = 0; pass->swaps_lanes && bit < packed->bits; bit++) {
        uint8_t *position = &packed->position[bit];
        if (*position < LANE_BITS)
            *position = block[*position];
        else if (block[in_block[*position]] == *position && in_block[*position] < LANE_BITS)
            *position = in_block[*position];
    }
}

/* A block's number fills the address bits that are not the block's own. */
static void work_on_block(void *context, size_t worker, size_t number)
{
    SharedPass *sweep = context;
    size_t first = 0;
    for (size_t place = 1; number; place *= 2)
        if (!(sweep->pass.block_bits & place)) {
            first += number % 2 * place;
            number /= 2;
        }
    sweep->work(&sweep->pass, &sweep->workers[worker], first);
}

static BlockWork *fastest_work(void)
{
#ifdef KERNEL_X86
    if (kernel() == &avx2_kernel)
        return block_work_avx2;
#endif
    return block_work;
}

bool pass_through(Packed *packed, const Plan *plan, size_t steps, Round round)
{
    size_t blocks = packed_runs(packed) >> BLOCK_BITS, workers = MIN(packed->threads, blocks);
    char *memory = allocate(workers + 1, sizeof(Worker));
    SharedPass sweep = {
        .packed = packed,
        .next = plan->steps,
        .end = plan->steps + steps,
        .pass = {.packed = packed},
        .workers = (void *)(memory + _Alignof(Worker) - (uintptr_t)memory % _Alignof(Worker)),
        .work = fastest_work()};
    bool in_time = true;
    /* The last pass has no steps, and only carries. */
    for (bool is_last = false; in_time && !is_last;) {
        uint64_t top_bits = 0;
        is_last = sweep.next == sweep.end;
        plan_pass(&sweep);
        team_run(workers, blocks, work_on_block, &sweep);
        for (size_t i = 0; i < workers; i++) {
            top_bits |= sweep.workers[i].top_bits;
            sweep.workers[i].top_bits = 0;
        }
        if (top_bits > LIMB_MASK)
            packed_grow(packed);
        in_time = pace_report("counting", round.done * steps + (size_t)(sweep.next - plan->steps),
                              round.total * steps);
    }
    free(memory);
    return in_time;
}
