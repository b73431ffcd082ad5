/*
 * Tries layouts on a line and the first rows below it, and keeps the best.
 *
 * A layout scores the rows that come out as wide as the first, weighted by the share of cells that
 * equal a neighbour. Whether they make tiles is not asked.
 */
#ifndef TRIAL_H
#define TRIAL_H

#include "fence.h"
#include "guide.h"

typedef struct {
    Layout layout;
    size_t rows;  /* that were measured; at least 1 */
    bool doubled; /* labels are doubled about as often as in a tiling */
} Inferred;

typedef struct {
    Lines *lines;
    size_t at;
    const Line *line;
    const Guide *guide;
    Cells *cells; /* two of them, for a row and the one above */
    Inferred *best;
    uint64_t best_score;
    bool has_indices; /* some layout with them fits, so none without is tried */
    bool settled;     /* the best is as good as a tiling's layout can be */
} Trial;

void try_layout(Trial *trial, Layout layout);

/* The kinds of label that stand twice in a row among the first cells. */
unsigned doubled_kinds(const Cells *cells);

#endif
