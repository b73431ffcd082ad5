/* The one writer of numbers in bulk. It copies four digits at a time from a table. */
#ifndef DIGITS_H
#define DIGITS_H

#include "text.h"

enum {
    DIGIT_GROUP = 10000,
    NUMBER_SPACE = 24, /* bytes that put_number() may write, of which at most 20 are the number */
};

/* "0000" to "9999", and a spare one. */
extern const char digit_groups[4 * (DIGIT_GROUP + 1)];

/*
 * Each writes at `to`, and returns the end of the number. The first is for one
 * below DIGIT_GROUP.
 */
static inline char *put_first_group(char *to, size_t number)
{
    size_t zeros = (size_t)(number < 10) + (number < 100) + (number < 1000);
    memcpy(to, digit_groups + 4 * number + zeros, 4);
    return to + 4 - zeros;
}

char *put_long_number(char *to, uint64_t number);

static inline char *put_number(char *to, uint64_t number)
{
    if (number < DIGIT_GROUP)
        return put_first_group(to, (size_t)number);
    if (number >= (uint64_t)DIGIT_GROUP * DIGIT_GROUP)
        return put_long_number(to, number);
    to = put_first_group(to, (uint32_t)number / DIGIT_GROUP);
    memcpy(to, digit_groups + 4 * (size_t)((uint32_t)number % DIGIT_GROUP), 4);
    return to + 4;
}

size_t digits_in(uint64_t number);

#endif
