#include "plan.h"

#include <stdlib.h>

#include "../flood.h"
#include "tile/base/bits.h"
#include "tile/base/memory.h"

typedef struct {
    const Region *region;
    Plan *plan;
    size_t capacity;
    Spot next_cell, next_line; /* in the sweep's direction */
    Spot line;                 /* the places in one line of the sweep */
    size_t next_a, next_d;     /* the first of the room's cells that have not been A, or D */
    uint32_t used;             /* bits */
    Spot holder[MOST_BITS + 1];
} Planner;

static Spot line_of(const Region *region, Spot spot, bool columns)
{
    return columns ? spot % (Spot)region->stride : spot / (Spot)region->stride;
}

/*
 * A counting sort of the room's cells by row or by column, which keeps their order within each.
 * Returns the most cells in one such line.
 */
static size_t sort_by_line(const Region *region, IntList *room, bool columns)
{
    Spot least = line_of(region, *room->at, columns), most = least;
    for (size_t i = 0; i < room->count && pace_allows_step(); i++) {
        least = MIN(least, line_of(region, room->at[i], columns));
        most = MAX(most, line_of(region, room->at[i], columns));
    }
    uint32_t *starts = allocate(most - least + 2, sizeof *starts), widest = 0;
    Spot *sorted = allocate(room->count, sizeof *sorted);
    for (size_t i = 0; i < room->count && pace_allows_step(); i++)
        starts[line_of(region, room->at[i], columns) - least + 1]++;
    for (size_t line = 0; line <= most - least; line++) {
        widest = MAX(widest, starts[line + 1]);
        starts[line + 1] += starts[line];
    }
    for (size_t i = 0; i < room->count && pace_allows_step(); i++)
        sorted[starts[line_of(region, room->at[i], columns) - least]++] = room->at[i];
    free(starts);
    free(room->at);
    *room = (IntList){sorted, room->count, room->count};
    return widest;
}

static uint8_t bit_of(const Planner *planner, Spot spot)
{
    for (uint32_t used = planner->used; used; used &= used - 1)
        if (planner->holder[lowest_bit(used)] == spot)
            return (uint8_t)lowest_bit(used);
    return NO_BIT;
}

static void plan_box(Planner *planner, Spot a, bool has_a, bool has_d)
{
    Plan *plan = planner->plan;
    Spot b = a + planner->next_cell, c = a + planner->next_line;
    uint8_t own = has_a ? bit_of(planner, a) : (uint8_t)lowest_bit(~planner->used);
    PlanStep step = {
        .box = a, .bit = {own, bit_of(planner, b), bit_of(planner, c)}, .has_a = has_a};
    unsigned present =
        has_a + 2u * (step.bit[1] != NO_BIT) + 4u * (step.bit[2] != NO_BIT) + 8u * has_d;
    for (unsigned shape = 0; shape < SHAPES; shape++)
        step.shapes |= (uint8_t)(((present | 1u << shape) == 15) << shape);
    planner->holder[own] = c + planner->next_cell;
    planner->used = has_d ? planner->used | 1u << own : planner->used & ~(1u << own);
    plan->bits = MAX(plan->bits, own + 1u);
    if (has_a || step.shapes) {
        plan->steps = reserve(plan->steps, &planner->capacity, plan->count + 1, sizeof step);
        plan->steps[plan->count++] = step;
    }
}

/* The room's cells are sorted, so a half turn reverses them. */
static bool is_symmetric(const IntList *room)
{
    for (size_t i = 0; i < room->count; i++)
        if (room->at[i] + room->at[room->count - 1 - i] != room->at[0] + room->at[room->count - 1])
            return false;
    return true;
}

/* The planner as it was `before` and `after` the centre. Opposite cells add up to `sum`. */
static void plan_half(const Planner *before, const Planner *after, Spot sum)
{
    Half *half = &after->plan->half;
    half->has_centre = after->plan->count > half->steps;
    for (unsigned bit = 0; bit < MOST_BITS; bit++)
        half->opposite[bit] =
            after->used >> bit & 1 ? bit_of(before, sum - after->holder[bit]) : NO_BIT;
}

static Spot spot_at(const Planner *planner, uint32_t place)
{
    Spot stride = (Spot)planner->region->stride, line = planner->line;
    return planner->plan->transposed ? place % line * stride + place / line : place;
}

/* Plans the boxes before place `end` whose A or D is in the room. */
static void plan_boxes(Planner *planner, const IntList *room, uint32_t end)
{
    while (planner->next_a < room->count && planner->plan->bits <= MOST_BITS &&
           pace_allows_step()) {
        uint32_t by_a = room->at[planner->next_a],
                 by_d = planner->next_d < room->count
                            ? room->at[planner->next_d] - planner->line - 1
                            : UINT32_MAX;
        uint32_t place = MIN(by_a, by_d);
        if (place >= end)
            return;
        plan_box(planner, spot_at(planner, place), by_a == place, by_d == place);
        planner->next_a += by_a == place;
        planner->next_d += by_d == place;
    }
}

static Plan plan_room(const Region *region, IntList *room)
{
    size_t in_cols = sort_by_line(region, room, true);
    size_t in_rows = sort_by_line(region, room, false);
    Plan plan = {
        .bits = MIN(in_rows, in_cols) + 1, .area = room->count, .transposed = in_cols < in_rows};
    if (plan.transposed)
        sort_by_line(region, room, true);
    if (plan.bits > MOST_BITS || !pace_allows_step())
        return plan;

    /* Cells become their places in the sweep. */
    Spot stride = (Spot)region->stride, line = plan.transposed ? (Spot)region->rows + 2 : stride;
    for (size_t i = 0; plan.transposed && i < room->count; i++)
        room->at[i] = room->at[i] % stride * line + room->at[i] / stride;

    Planner planner = {.region = region,
                       .plan = &plan,
                       .line = line,
                       .next_cell = plan.transposed ? stride : 1,
                       .next_line = plan.transposed ? 1 : stride};
    uint32_t first = room->at[0], last = room->at[room->count - 1];
    plan.bits = 3;
    plan.is_symmetric = is_symmetric(room);
    if (plan.is_symmetric) {
        uint32_t opposite_boxes = first + last - line - 1; /* what their places add up to */
        plan_boxes(&planner, room, (opposite_boxes + 1) / 2);
        Planner before = planner;
        plan.half.steps = plan.count;
        plan_boxes(&planner, room, opposite_boxes / 2 + 1);
        plan_half(&before, &planner, spot_at(&planner, first) + spot_at(&planner, last));
    }
    plan_boxes(&planner, room, UINT32_MAX);
    return plan;
}

Plans plan_rooms(const Region *region)
{
    Plans plans = {0};
    IntList room = {0};
    bool *seen = allocate(region_spots(region), sizeof *seen);
    for (Spot spot = 0; spot < region_spots(region) && pace_allows_step(); spot++) {
        if (region->cells[spot] | seen[spot])
            continue;
        flood_room(region, spot, seen, &room);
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

/* The bits that a tile of this shape sets: those of B and C, and D's, which was A's. */
static State bits_covered(const PlanStep *step, unsigned shape)
{
    if (shape == SHAPES)
        return 0;
    return (shape != 1 ? (State)1 << step->bit[1] : 0) |
           (shape != 2 ? (State)1 << step->bit[2] : 0) |
           (shape != 3 ? (State)1 << step->bit[0] : 0);
}

static bool allows(const PlanStep *step, unsigned shape)
{
    return shape == SHAPES || step->shapes >> shape & 1;
}

/* A's bit before the step: A is covered already, unless the tile is to cover it. */
static State a_before(const PlanStep *step, unsigned shape)
{
    return (State)(step->has_a && (shape == SHAPES || shape == 0)) << step->bit[0];
}

bool step_make(const PlanStep *step, unsigned shape, State *state)
{
    if (!allows(step, shape))
        return false;
    State a = (State)1 << step->bit[0], covered = bits_covered(step, shape);
    bool fits = (*state & (covered | a)) == a_before(step, shape);
    *state = (*state & ~a) | covered;
    return fits;
}

bool step_undo(const PlanStep *step, unsigned shape, State *state)
{
    if (!allows(step, shape))
        return false;
    State a = (State)1 << step->bit[0], covered = bits_covered(step, shape);
    bool fits = (*state & (covered | a)) == covered;
    *state = (*state & ~covered) | a_before(step, shape);
    return fits;
}

void step_masks(const PlanStep *step, size_t masks[3])
{
    size_t taken = 0;
    for (unsigned i = 0; i < 3; i++)
        taken |= masks[i] = step->bit[i] == NO_BIT ? 0 : (size_t)1 << step->bit[i];
    for (unsigned i = 1; i < 3; i++)
        if (!masks[i])
            taken |= masks[i] = ~taken & (taken + 1);
}
