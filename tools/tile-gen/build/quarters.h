/* The divide-and-conquer tiling of a 2^k square. */
#ifndef QUARTERS_H
#define QUARTERS_H

#include "../writer.h"

/* Whether the tile numbers in this part of the board fit in 64 bits. */
bool quarters_can_number(uint64_t side, Window window);

/* Writes the rows of a window, in time proportional to its area. */
void quarters_write(uint64_t side, Cell hole, Window window, Writer *writer);

#endif
