/* A list of tiles is rows of numbers too, and so has to be told from a narrow grid. */
#ifndef LOOKALIKE_H
#define LOOKALIKE_H

#include "marks.h"

enum { WIDEST_LIST = 7 }; /* numbers on a line */

/* Those round a block's first row, as in lines.h. */
typedef struct {
    size_t depth;
    bool were_round;
} Brackets;

/*
 * The format of list that the rows from `first` on, which have this size, are more likely to be; or
 * FROM_AUTO.
 */
From lookalike_list(const Marks *marks, const GridRow *first, Size size, Brackets brackets);

#endif
