/* Whole numbers of any size, for counts of tilings. */
#ifndef NUMBER_H
#define NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A power of ten, so that printing is easy, and a square, so that half limbs can be multiplied. */
#define LIMB_BASE UINT64_C(100000000000000)
enum { LIMB_DIGITS = 14 };

/* The lowest limb comes first, and the highest may be 0. Zeroed, it is the number 0. */
typedef struct {
    uint64_t *limb;
    size_t limbs;
} Number;

Number number_of(uint64_t value);
void number_free(Number *number);

bool number_is_below(const Number *a, const Number *b);

/* `taken` is not above `number`. */
void number_subtract(Number *number, const Number *taken);
void number_multiply(Number *number, const Number *factor);

/* number = number * radix + digit: one step of reading a number in another base. */
void number_append(Number *number, uint64_t radix, uint64_t digit);

void number_print(const Number *number, FILE *out);

#endif
