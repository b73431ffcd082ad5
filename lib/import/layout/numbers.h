/* The numbers on a line, whatever stands between them. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "lines.h"

enum { GAPS_IN_TILE = 5 }; /* between its six numbers */

/* For each gap between a line's last numbers, a hash of the marks in it. The last gap is first. */
typedef struct {
    uint16_t gap[GAPS_IN_TILE];
} Punctuation;

/* Starts zeroed; free `at` after. */
typedef struct {
    int64_t *at; /* held within 2^62 of 0 */
    size_t count, capacity;
    uint64_t opening; /* a hash of the words and marks before the second number, but for brackets */
    Punctuation ending;
    size_t in_names; /* how many of the numbers end a name, as in "r1" or "row_1" */
    bool has_words, has_fraction;
} Numbers;

/* Whether the last six numbers are set out as three cells, and not as in "(2, 4, 8, 16) (1, 3)". */
bool numbers_end_in_pairs(const Numbers *numbers);

/* Whether the last two cells are set out with these marks, and not with blanks alone. */
bool numbers_end_with(const Numbers *numbers, Punctuation marks);

/*
 * A "-" is a sign unless it follows a digit. With `fractions`, "1.0" and "1.5" are one number each,
 * and the second sets has_fraction. Without, a point is punctuation like any other.
 */
void numbers_scan(Numbers *numbers, Span line, bool fractions);

#endif
