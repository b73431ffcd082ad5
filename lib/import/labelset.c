#include "labelset.h"

#include <stdlib.h>

enum {
    SMALL = 1 << 27,
    NUMBERS_PER_LABEL = 2048, /* how far the array may reach for each label in the hash table */
};

static bool is_in_array(const LabelSet *set, Label label, uint64_t *value)
{
    return label_number(label, value) && *value / 4 < set->bytes;
}

/* The array grows only as labels come, so that one hole marked 99999999 costs no more than -1. */
static bool is_worth_growing(const LabelSet *set, uint64_t value)
{
    return value < SMALL && (set->numbers_only || value / NUMBERS_PER_LABEL <= set->hashed);
}

/*
 * Labels that differ only in their last byte, such as T10 to T19, lie near each other on a board.
 * So they get neighbouring slots, which share a cache line, and a probe steps past such a run.
 */
static size_t slot_for(const LabelSet *set, Label label)
{
    enum { STEP = 11 }; /* odd, so that it reaches every slot */
    unsigned stem_bits = highest_bit(label) / 8 * 8;
    uint64_t ending = label >> stem_bits, stem = label ^ ending << stem_bits;
    uint64_t hash = (stem ^ stem >> 32) * 0x9e3779b97f4a7c15;
    size_t last = set->slot_count - 1, slot = (size_t)((hash >> 32) + ending) & last;
    while (set->slots[slot] && set->slots[slot] != label)
        slot = (slot + STEP) & last;
    return slot;
}

static void grow_table(LabelSet *set)
{
    Label *labels = set->slots;
    uint8_t *counts = set->counts;
    size_t count = set->slot_count;
    set->slot_count = MAX(16, 2 * count);
    set->slots = allocate(set->slot_count, sizeof *set->slots);
    set->counts = allocate(set->slot_count, 1);
    for (size_t i = 0; i < count; i++) {
        if (!labels[i])
            continue;
        size_t slot = slot_for(set, labels[i]);
        set->slots[slot] = labels[i];
        set->counts[slot] = counts[i];
    }
    free(labels);
    free(counts);
}

static void grow_numbers(LabelSet *set, size_t value)
{
    size_t bytes = MIN(value / 2 + 64, SMALL / 4);
    uint8_t *numbers = allocate(bytes, 1);
    if (set->numbers)
        memcpy(numbers, set->numbers, set->bytes);
    free(set->numbers);
    set->numbers = numbers;
    set->bytes = bytes;
    /* Numbers that the array has reached move into it. Their slots stay taken, with no count. */
    for (size_t i = 0; i < set->slot_count; i++) {
        uint64_t number;
        if (!set->counts[i] || !is_in_array(set, set->slots[i], &number))
            continue;
        add_to_counter(&numbers[number / 4], 2 * (number % 4), set->counts[i]);
        set->counts[i] = 0;
    }
}

static uint64_t value_of(Label label)
{
    uint64_t value;
    return label_number(label, &value) || parse_digits(span_of(label_text(label).text), &value)
               ? value
               : UINT64_MAX;
}

unsigned labelset_add_rare(LabelSet *set, Label label, unsigned count)
{
    uint64_t value;
    if (label_number(label, &value) && is_worth_growing(set, value)) {
        grow_numbers(set, (size_t)value);
        return labelset_add(set, label, count);
    }
    if (set->numbers_only) {
        set->largest_dropped = MAX(set->largest_dropped, value_of(label));
        return labelset_count(set, label);
    }
    if (4 * set->hashed >= 3 * set->slot_count)
        grow_table(set);
    size_t slot = slot_for(set, label);
    set->hashed += !set->slots[slot];
    set->slots[slot] = label;
    return add_to_counter(&set->counts[slot], 0, count);
}

unsigned labelset_count(const LabelSet *set, Label label)
{
    uint64_t value;
    if (label < LENGTH(set->characters))
        return set->characters[label];
    if (is_in_array(set, label, &value))
        return set->numbers[value / 4] >> 2 * (value % 4) & MOST_COUNTED;
    return set->slots ? set->counts[slot_for(set, label)] : 0;
}

uint64_t labelset_largest(const LabelSet *set, Label except)
{
    uint64_t largest = MAX(4 * set->bytes, 10) - 1;
    while (largest) {
        if (largest >= 12 && !set->numbers[largest / 4])
            largest -= largest % 4 + 1;
        else if (label_of_number(largest) == except ||
                 !labelset_count(set, label_of_number(largest)))
            largest--;
        else
            break;
    }
    for (size_t i = 0; i < set->slot_count; i++)
        if (set->slots[i] && set->slots[i] != except)
            largest = MAX(largest, value_of(set->slots[i]));
    return MAX(largest, set->largest_dropped);
}

uint64_t labelset_least(const LabelSet *set, Label except)
{
    uint64_t least = 1, end = MAX(4 * set->bytes, 10);
    while (least < end &&
           (label_of_number(least) == except || !labelset_count(set, label_of_number(least))))
        least++;
    least = least < end ? least : UINT64_MAX;
    for (size_t i = 0; i < set->slot_count; i++)
        if (set->slots[i] && set->slots[i] != except && value_of(set->slots[i]))
            least = MIN(least, value_of(set->slots[i]));
    return least;
}

void labelset_free(LabelSet *set)
{
    free(set->numbers);
    free(set->slots);
    free(set->counts);
    *set = (LabelSet){0};
}
