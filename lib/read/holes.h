/* Counts a board's holes, and reports those that are surplus, covered or in the wrong place. */
#ifndef HOLES_H
#define HOLES_H

#include "core/fault.h"
#include "core/row.h"
#include "options.h"

typedef struct {
    uint64_t count;
    Cell cell; /* the first */
    uint64_t line;
} Sightings;

typedef struct {
    const ReadOptions *wanted;
    Faults *faults;
    bool one_only; /* unless `wanted` lists them */
    Sightings all;

    Sightings stray, covered;
    size_t next_wanted;
} Holes;

void holes_add_row(Holes *holes, const Board *board, const Row *row);
void holes_finish(Holes *holes, const Board *board);

#endif
