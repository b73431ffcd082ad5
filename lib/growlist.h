/* A growing list of 32-bit numbers, such as cells or tiles. It starts zeroed; free `at` after. */
#ifndef GROWLIST_H
#define GROWLIST_H

#include <stdint.h>

#include "memory.h"

typedef struct {
    uint32_t *at;
    size_t count, room;
} List;

static inline void list_add(List *list, uint32_t item)
{
    if (list->count == list->room)
        list->at = reserve(list->at, &list->room, list->count + 1, sizeof *list->at);
    list->at[list->count++] = item;
}

#endif
