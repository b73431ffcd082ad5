/* Counts each room by the fastest method that fits in memory, and multiplies the counts. */
#include "count.h"

#include "../pace.h"
#include "../search/forced.h"
#include "table.h"
#include "wide.h"

#define MIB 1048576.0
#define GIB 1073741824.0
#define LIMIT (8 * GIB)
#define PROGRAM (32 * MIB) /* all but the table */

enum { LEAST_WIDE_BITS = 13 }; /* below this, the plain table is faster */

/* The bytes that a table may have. */
static double spare_memory(Machine machine)
{
    return MAX(MIN(machine.memory, MIN(LIMIT, (double)SIZE_MAX / 2)) - PROGRAM, MIB);
}

static bool check_memory(Machine machine, uint64_t width, double bytes, Error *error)
{
    char need[64];
    if (bytes <= spare_memory(machine))
        return true;
    if (width < 50)
        snprintf(need, sizeof need, "%.1f GiB", bytes / GIB);
    else
        snprintf(need, sizeof need, "over 2^%" PRIu64 " GiB", width - 28);
    if (bytes + PROGRAM <= LIMIT)
        return fail(error, 0,
                    "too wide to count here: a room %" PRIu64
                    " cells wide would need %.0f MiB of memory, and there are %.0f",
                    width, (bytes + PROGRAM) / MIB, (spare_memory(machine) + PROGRAM) / MIB);
    return fail(error, 0,
                "too wide to count: a room %" PRIu64 " cells wide would need %s of memory; the "
                "limit is %.0f GiB, which is a width of 30",
                width, need, LIMIT / GIB);
}

bool count_is_narrow_enough(Machine machine, uint64_t width, Error *error)
{
    return width < MOST_BITS || check_memory(machine, width, wide_least_bytes(width + 1), error);
}

static bool is_wide(const Plan *plan)
{
    return plan->bits >= LEAST_WIDE_BITS;
}

static double least_bytes(const Plan *plan)
{
    if (is_wide(plan))
        return wide_least_bytes(plan->bits);
    return (double)(table_likely_limbs(plan) * sizeof(uint64_t) << plan->bits);
}

static Number count_room(Machine machine, const Plan *plan)
{
    if (!is_wide(plan))
        return table_count(plan);
    return wide_exact_bytes(plan) <= spare_memory(machine)
               ? wide_count_exact(plan, machine.threads)
               : wide_count_by_residues(plan, machine.threads);
}

/* Halving keeps the factors of each product about equally long, which matters for many rooms. */
static Number count_rooms(Machine machine, const Plan *plans, size_t count)
{
    if (!count || !pace_was_in_time(&(Error){0}))
        return number_of(1);
    if (count == 1)
        return count_room(machine, plans);
    Number product = count_rooms(machine, plans, count / 2);
    Number factor = count_rooms(machine, plans + count / 2, count - count / 2);
    number_multiply(&product, &factor);
    number_free(&factor);
    return product;
}

bool count_region(Machine machine, Region *region, Number *count, Error *error)
{
    *count = (Number){0};
    if (!force_tiles(region, &(Spot){0}, &(Error){0}))
        return pace_was_in_time(error);
    Plans plans = plan_rooms(region);
    bool counted = pace_was_in_time(error);
    for (size_t i = 0; counted && i < plans.count; i++)
        counted = check_memory(machine, plans.at[i].bits - 1, least_bytes(&plans.at[i]), error);
    if (counted)
        *count = count_rooms(machine, plans.at, plans.count);
    plans_free(&plans);
    if (counted && !(counted = pace_was_in_time(error)))
        number_free(count);
    return counted;
}
