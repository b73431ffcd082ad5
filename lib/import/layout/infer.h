/*
 * Infers a Layout from a line that may be a full row, and a sample of the lines below it.
 *
 * Each candidate in a table cuts the sample, and scores the rows that come out as wide as the
 * first, weighted by the share of cells that equal a neighbour. Whether they make tiles is not
 * asked. A bad choice here cannot make a wrong board pass; fence.h says why.
 */
#ifndef INFER_H
#define INFER_H

#include "fence.h"
#include "guide.h"

typedef struct {
    Layout layout;
    size_t rows;  /* in the sample; at least 1 */
    bool doubled; /* labels are doubled about as often as in a tiling */
} Inferred;

/* False if line `at` is no full row of labels under any layout. `cells` is scratch. */
bool infer_layout(Lines *lines, size_t at, const Guide *guide, Cells cells[2], Inferred *best);

/* The layout of rows that draw a region, with a character for each cell. `cells` is scratch. */
Layout infer_sparse_layout(const Span *rows, size_t count, Cells *cells);

#endif
