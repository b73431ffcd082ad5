/* A set of labels: a bit for each small number, and a hash table for the rest. Starts zeroed. */
#ifndef LABELSET_H
#define LABELSET_H

#include "label.h"

typedef struct {
    uint64_t *numbers;
    size_t words;
    Label *slots; /* open addressing; 0 is free */
    size_t slot_count, hashed;
    bool numbers_only; /* the table takes no more labels, which bounds the set at 16 MiB more */
} LabelSet;

/* Returns whether the label is new. */
bool labelset_add(LabelSet *set, Label label);
bool labelset_has(const LabelSet *set, Label label);
void labelset_free(LabelSet *set);

#endif
