/*
 * Infers a Layout from a line that may be a full row. Each candidate in a table proposes layouts
 * for the line, and trial.h scores them. A bad choice here cannot make a wrong board pass; fence.h
 * says why.
 */
#ifndef INFER_H
#define INFER_H

#include "trial.h"

/* False if line `at` is no full row of labels under any layout. `cells` is scratch. */
bool infer_layout(Lines *lines, size_t at, const Guide *guide, Cells cells[2], Inferred *best);

/* The layout of rows that draw a region, with a character for each cell. `cells` is scratch. */
Layout infer_sparse_layout(const Span *rows, size_t count, Cells *cells);

#endif
