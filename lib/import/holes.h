/* Counts a board's holes, and reports those that are surplus, covered or in the wrong place. */
#ifndef HOLES_H
#define HOLES_H

#include "expected.h"
#include "findings.h"
#include "tile/fault.h"
#include "tile/row.h"

typedef struct {
    const Expected *expected;
    Faults *faults;
    Sightings *all;

    Sightings stray, covered;
    size_t next_expected;
} Holes;

void holes_add_row(Holes *holes, const Board *board, const Row *row);
void holes_finish(Holes *holes, const Board *board);

/* A usual reason for a hole to be at `found`, in words that follow "that is"; or "". */
const char *holes_why_moved(Cell asked, Cell found, Size size, unsigned base);

#endif
