/* --count: the exact number of tilings. */
#ifndef COUNT_H
#define COUNT_H

#include "../region.h"
#include "number.h"

/* A quick test before a rectangle is even laid out. */
bool count_is_narrow_enough(uint64_t width, Error *error);

/* Fails at once if a room would take too much memory, and otherwise only at the time limit. */
bool count_region(Region *region, Number *count, Error *error);

#endif
