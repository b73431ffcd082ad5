/* --count: the exact number of tilings. */
#ifndef COUNT_H
#define COUNT_H

#include "../region.h"
#include "number.h"

/* What the counter may use. */
typedef struct {
    size_t threads;
    double memory; /* bytes */
} Machine;

/* A quick test before a rectangle is even laid out. */
bool count_is_narrow_enough(Machine machine, uint64_t width, Error *error);

/* Fails at once if a room would take too much memory, and otherwise only at the time limit. */
bool count_region(Machine machine, Region *region, Number *count, Error *error);

#endif
