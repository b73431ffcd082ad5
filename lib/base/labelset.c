#include "labelset.h"

#include <stdlib.h>

#include "bits.h"
#include "memory.h"

enum { SMALL = 1 << 27 };

static bool is_small(Label label, uint64_t *value)
{
    return label_number(label, value) && *value < SMALL;
}

static Label *slot_for(const LabelSet *set, Label label)
{
    uint64_t hash = (label ^ label >> 32) * 0x9e3779b97f4a7c15;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        Label *slot = &set->slots[i & (set->slot_count - 1)];
        if (!*slot || *slot == label)
            return slot;
    }
}

static void grow_table(LabelSet *set)
{
    LabelSet old = *set;
    set->slot_count = MAX(16, 2 * old.slot_count);
    set->slots = allocate(set->slot_count, sizeof *set->slots);
    for (size_t i = 0; i < old.slot_count; i++)
        if (old.slots[i])
            *slot_for(set, old.slots[i]) = old.slots[i];
    free(old.slots);
}

static void grow_numbers(LabelSet *set, size_t value)
{
    size_t words = MIN(2 * words_for(value + 1), words_for(SMALL));
    uint64_t *numbers = allocate(words, sizeof *numbers);
    if (set->numbers)
        memcpy(numbers, set->numbers, set->words * sizeof *numbers);
    free(set->numbers);
    set->numbers = numbers;
    set->words = words;
}

bool labelset_add(LabelSet *set, Label label)
{
    uint64_t value;
    if (is_small(label, &value)) {
        if (value / 64 >= set->words)
            grow_numbers(set, (size_t)value);
        bool is_new = !bit(set->numbers, (size_t)value);
        set_bit(set->numbers, (size_t)value);
        return is_new;
    }
    if (labelset_has(set, label))
        return false;
    if (!set->numbers_only) {
        if (4 * ++set->hashed > 3 * set->slot_count)
            grow_table(set);
        *slot_for(set, label) = label;
    }
    return true;
}

bool labelset_has(const LabelSet *set, Label label)
{
    uint64_t value;
    if (is_small(label, &value))
        return value / 64 < set->words && bit(set->numbers, (size_t)value);
    return set->slots && *slot_for(set, label);
}

void labelset_free(LabelSet *set)
{
    free(set->numbers);
    free(set->slots);
    *set = (LabelSet){0};
}
