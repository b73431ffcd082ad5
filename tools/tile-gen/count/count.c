#include "count.h"

#include <stdlib.h>

#include "../search/forced.h"
#include "base/memory.h"
#include "cli/progress.h"
#include "plan.h"

/* The product of the rooms' counts has digits of half a limb, so that two can be multiplied. */
enum { DIGIT_BASE = 10000000, LIMIT_GIB = 4 };

bool count_is_feasible(uint64_t width, uint64_t area, Error *error)
{
    double gib = (double)profile_limbs(area) * sizeof(uint64_t) / (1 << 30);
    char need[64];
    for (uint64_t bit = 0; bit <= MIN(width, 64); bit++)
        gib *= 2;
    if (width < 50)
        snprintf(need, sizeof need, "%.0f GiB", gib);
    else
        snprintf(need, sizeof need, "over 2^%" PRIu64 " GiB", width - 26);
    return gib <= LIMIT_GIB || fail(error, 0,
                                    "too wide to count: a room %" PRIu64
                                    " cells wide would need %s of memory; the limit "
                                    "is %d GiB, which is a width of 25 for a square",
                                    width, need, LIMIT_GIB);
}

static void multiply(IntList *product, const IntList *factor)
{
    size_t count = product->count + factor->count;
    uint32_t *digits = allocate(count, sizeof *digits);
    for (size_t i = 0; i < factor->count; i++) {
        uint64_t carry = 0;
        for (size_t j = 0; j < product->count; j++) {
            carry += digits[i + j] + (uint64_t)factor->at[i] * product->at[j];
            digits[i + j] = (uint32_t)(carry % DIGIT_BASE);
            carry /= DIGIT_BASE;
        }
        digits[i + product->count] = (uint32_t)carry;
    }
    free(product->at);
    *product = (IntList){digits, count, count};
    while (product->count > 1 && !digits[product->count - 1])
        product->count--;
}

static IntList count_room(const Plan *plan)
{
    Table table = table_new(plan);
    for (size_t i = 0; i < plan->count; i++) {
        progress_report("counting", i, plan->count);
        table_step(&table, &plan->steps[i]);
    }
    table_carry(&table);
    IntList count = {0};
    for (size_t i = 0; i < table.limbs; i++) {
        intlist_add(&count, (uint32_t)(table.limb[i][0] % DIGIT_BASE));
        intlist_add(&count, (uint32_t)(table.limb[i][0] / DIGIT_BASE));
    }
    table_free(&table);
    return count;
}

/* Halving keeps the factors of each product about equally long, which matters for many rooms. */
static IntList count_rooms(const Plan *plans, size_t count)
{
    IntList product = {0};
    if (!count) {
        intlist_add(&product, 1);
        return product;
    }
    product = count_rooms(plans, count / 2);
    IntList factor =
        count == 1 ? count_room(plans) : count_rooms(plans + count / 2, count - count / 2);
    multiply(&product, &factor);
    free(factor.at);
    return product;
}

bool count_region(Region *region, Error *error)
{
    Error none;
    if (!force_tiles(region, &none)) {
        puts("0");
        return true;
    }
    Plans plans = plan_rooms(region);
    bool feasible = true;
    for (size_t i = 0; feasible && i < plans.count; i++)
        feasible = count_is_feasible(plans.at[i].bits - 1, plans.at[i].area, error);
    if (feasible) {
        IntList product = count_rooms(plans.at, plans.count);
        progress_clear();
        for (size_t i = product.count; i-- > 0;)
            printf("%0*" PRIu32 "%s", i + 1 < product.count ? 7 : 1, product.at[i], i ? "" : "\n");
        free(product.at);
    }
    plans_free(&plans);
    return feasible;
}
