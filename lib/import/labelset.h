/*
 * Counts labels up to 3, which is a tile's cells: an array with two bits for each number in the
 * range that the labels fill, and a hash table for the rest. Starts zeroed.
 */
#ifndef LABELSET_H
#define LABELSET_H

#include "tile/base/label.h"
#include "tile/base/memory.h"

enum { MOST_COUNTED = 3 };

typedef struct {
    uint8_t characters[256];
    uint8_t *numbers;
    size_t bytes;
    Label *slots; /* open addressing; 0 is free */
    uint8_t *counts;
    size_t slot_count, hashed;
    uint64_t largest_dropped; /* of the numbers that the table did not take */
    bool numbers_only; /* the table takes no more labels, which bounds the set at 32 MiB more */
} LabelSet;

/* `counter` has the count in the two bits from `shift` on. */
static inline unsigned add_to_counter(uint8_t *counter, unsigned shift, unsigned count)
{
    unsigned before = *counter >> shift & MOST_COUNTED;
    *counter = (uint8_t)(*counter + (MIN(count, MOST_COUNTED - before) << shift));
    return before;
}

unsigned labelset_add_rare(LabelSet *set, Label label, unsigned count);

/* Adds to the label's count, and returns what that was before. Each tile of a grid comes here. */
static inline unsigned labelset_add(LabelSet *set, Label label, unsigned count)
{
    uint64_t value;
    if (label < LENGTH(set->characters))
        return add_to_counter(&set->characters[label], 0, count);
    if (!label_number(label, &value) || value / 4 >= set->bytes)
        return labelset_add_rare(set, label, count);
    /* A new label needs no shift, which is slow on some processors. */
    static const uint8_t ones[4] = {1, 4, 16, 64};
    uint8_t *counter = &set->numbers[value / 4], one = ones[value % 4];
    if (*counter & MOST_COUNTED * one)
        return add_to_counter(counter, 2 * (value % 4), count);
    *counter = (uint8_t)(*counter + count * one);
    return 0;
}

unsigned labelset_count(const LabelSet *set, Label label);

/* The largest number but `except`, or 0. Zeros may pad it, and a word is larger than all. */
uint64_t labelset_largest(const LabelSet *set, Label except);

/* The least number above 0 but `except`, or UINT64_MAX. */
uint64_t labelset_least(const LabelSet *set, Label except);

void labelset_free(LabelSet *set);

#endif
