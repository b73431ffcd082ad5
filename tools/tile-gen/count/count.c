/* Counts each room by the fastest method that fits in memory, and multiplies the counts. */
#include "count.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../search/forced.h"
#include "cli/progress.h"
#include "table.h"
#include "wide.h"

#define MIB 1048576.0
#define GIB 1073741824.0
#define LIMIT (8 * GIB)
#define PROGRAM (32 * MIB) /* all but the table */

enum { LEAST_WIDE_BITS = 13 }; /* below this, the plain table is faster */

/* The least of our limit, the machine's memory and the limit of the process, in bytes. */
static double memory_limit(void)
{
    double limit = MIN(LIMIT, (double)SIZE_MAX / 2);
#ifdef _SC_PHYS_PAGES
    double machine = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    limit = machine > 0 ? MIN(limit, machine) : limit;
#endif
    struct rlimit process;
    if (getrlimit(RLIMIT_AS, &process) == 0 && process.rlim_cur != RLIM_INFINITY)
        limit = MIN(limit, (double)process.rlim_cur);
    return limit;
}

static double spare_memory(void)
{
    static double spare;
    if (spare == 0)
        spare = MAX(memory_limit() - PROGRAM, MIB);
    return spare;
}

static bool check_memory(uint64_t width, double bytes, Error *error)
{
    char need[64];
    if (bytes <= spare_memory())
        return true;
    if (width < 50)
        snprintf(need, sizeof need, "%.1f GiB", bytes / GIB);
    else
        snprintf(need, sizeof need, "over 2^%" PRIu64 " GiB", width - 28);
    if (memory_limit() < LIMIT && bytes < LIMIT)
        return fail(error, 0,
                    "too wide to count here: a room %" PRIu64
                    " cells wide would need %.0f MiB of memory, and there are %.0f",
                    width, (bytes + PROGRAM) / MIB, memory_limit() / MIB);
    return fail(error, 0,
                "too wide to count: a room %" PRIu64 " cells wide would need %s of memory; the "
                "limit is %.0f GiB, which is a width of 30",
                width, need, LIMIT / GIB);
}

bool count_is_narrow_enough(uint64_t width, Error *error)
{
    return width < MOST_BITS || check_memory(width, wide_least_bytes(width + 1), error);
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

static Number count_room(const Plan *plan)
{
    if (!is_wide(plan))
        return table_count(plan);
    return wide_exact_bytes(plan) <= spare_memory() ? wide_count_exact(plan)
                                                    : wide_count_by_residues(plan);
}

/* Halving keeps the factors of each product about equally long, which matters for many rooms. */
static Number count_rooms(const Plan *plans, size_t count)
{
    if (!count || !progress_was_in_time(&(Error){0}))
        return number_of(1);
    if (count == 1)
        return count_room(plans);
    Number product = count_rooms(plans, count / 2);
    Number factor = count_rooms(plans + count / 2, count - count / 2);
    number_multiply(&product, &factor);
    number_free(&factor);
    return product;
}

bool count_region(Region *region, Number *count, Error *error)
{
    *count = (Number){0};
    if (!force_tiles(region, &(Spot){0}, &(Error){0}))
        return true;
    Plans plans = plan_rooms(region);
    bool counted = true;
    for (size_t i = 0; counted && i < plans.count; i++)
        counted = check_memory(plans.at[i].bits - 1, least_bytes(&plans.at[i]), error);
    if (counted)
        *count = count_rooms(plans.at, plans.count);
    plans_free(&plans);
    if (counted && !(counted = progress_was_in_time(error)))
        number_free(count);
    return counted;
}
