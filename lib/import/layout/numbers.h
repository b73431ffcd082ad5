/* The numbers on a line, whatever stands between them. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "lines.h"

/* Starts zeroed; free `at` after. */
typedef struct {
    int64_t *at; /* held within 2^62 of 0 */
    size_t count, capacity;
    uint64_t opening; /* a hash of the words and marks before the second number, but for brackets */
    uint64_t ending;  /* 16 bits of such a hash for each gap between the last four numbers */
    bool has_words, has_fraction;
} Numbers;

/*
 * A "-" is a sign unless it follows a digit. With `fractions`, "1.0" and "1.5" are one number each,
 * and the second sets has_fraction. Without, a point is punctuation like any other.
 */
void numbers_scan(Numbers *numbers, Span line, bool fractions);

#endif
