/* A growing list of 32-bit numbers, such as cells or tiles. It starts zeroed; free `at` after. */
#ifndef INTLIST_H
#define INTLIST_H

#include <stdint.h>

#include "tile/base/memory.h"

typedef struct {
    uint32_t *at;
    size_t count, capacity;
} IntList;

static inline void intlist_add(IntList *list, uint32_t item)
{
    if (list->count == list->capacity)
        list->at = reserve(list->at, &list->capacity, list->count + 1, sizeof *list->at);
    list->at[list->count++] = item;
}

#endif
