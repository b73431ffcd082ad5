#include "number.h"

#include <inttypes.h>
#include <stdlib.h>

#include "tile/base/memory.h"

enum { HALF_BASE = 10000000 };

static uint64_t limb_at(const Number *number, size_t i)
{
    return i < number->limbs ? number->limb[i] : 0;
}

static size_t limbs_in_use(const Number *number)
{
    size_t limbs = number->limbs;
    while (limbs && !number->limb[limbs - 1])
        limbs--;
    return limbs;
}

Number number_of(uint64_t value)
{
    Number number = {allocate(2, sizeof value), 2};
    number.limb[0] = value % LIMB_BASE;
    number.limb[1] = value / LIMB_BASE;
    return number;
}

void number_free(Number *number)
{
    free(number->limb);
    *number = (Number){0};
}

bool number_is_below(const Number *a, const Number *b)
{
    for (size_t i = MAX(a->limbs, b->limbs); i-- > 0;)
        if (limb_at(a, i) != limb_at(b, i))
            return limb_at(a, i) < limb_at(b, i);
    return false;
}

void number_subtract(Number *number, const Number *taken)
{
    uint64_t borrow = 0;
    for (size_t i = 0; i < number->limbs; i++) {
        uint64_t part = limb_at(taken, i) + borrow;
        borrow = number->limb[i] < part;
        number->limb[i] += borrow * LIMB_BASE - part;
    }
}

/* Returns number * factor + addend. Each product of two limbs is made of four of half limbs. */
static Number product(const Number *number, const Number *factor, uint64_t addend)
{
    size_t length = limbs_in_use(number), rounds = limbs_in_use(factor);
    Number result = {allocate(length + rounds + 2, sizeof addend), length + rounds + 2};
    result.limb[0] = addend % LIMB_BASE;
    result.limb[1] = addend / LIMB_BASE;
    for (size_t i = 0; i < rounds; i++) {
        uint64_t low = factor->limb[i] % HALF_BASE, high = factor->limb[i] / HALF_BASE, carry = 0;
        for (size_t j = 0; j < length || carry; j++) {
            uint64_t a = limb_at(number, j) % HALF_BASE, b = limb_at(number, j) / HALF_BASE;
            uint64_t middle = a * high + b * low;
            uint64_t sum = result.limb[i + j] + carry + a * low + middle % HALF_BASE * HALF_BASE;
            result.limb[i + j] = sum % LIMB_BASE;
            carry = sum / LIMB_BASE + middle / HALF_BASE + b * high;
        }
    }
    return result;
}

void number_multiply(Number *number, const Number *factor)
{
    Number result = product(number, factor, 0);
    number_free(number);
    *number = result;
}

void number_append(Number *number, uint64_t radix, uint64_t digit)
{
    Number factor = number_of(radix), result = product(number, &factor, digit);
    number_free(&factor);
    number_free(number);
    *number = result;
}

void number_print(const Number *number, FILE *out)
{
    size_t limbs = MAX(limbs_in_use(number), 1);
    for (size_t i = limbs; i-- > 0;)
        fprintf(out, "%0*" PRIu64, i + 1 < limbs ? LIMB_DIGITS : 1, limb_at(number, i));
}
