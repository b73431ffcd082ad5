/* --count: the exact number of tilings. */
#ifndef COUNT_H
#define COUNT_H

#include "../region.h"

/* Fails if a room `width` cells wide with this area would take too much memory. */
bool count_is_feasible(uint64_t width, uint64_t area, Error *error);

/* Prints the number in decimal. Fails if a room is too wide. */
bool count_region(Region *region, Error *error);

#endif
