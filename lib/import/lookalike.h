/* A list of tiles is rows of numbers too, and so has to be told from a narrow grid. */
#ifndef LOOKALIKE_H
#define LOOKALIKE_H

#include "marks.h"

enum { WIDEST_LIST = 7 }; /* numbers on a line */

/*
 * The format of list that the rows from `first` on, which have this size, are more likely to be; or
 * FROM_AUTO. `depth` and `was_tuple` are those of the first one's line.
 */
From lookalike_list(const Marks *marks, const GridRow *first, Size size, size_t depth,
                    bool was_tuple);

#endif
