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

/* The usual ways in which a hole comes to be somewhere else than it was asked for. */
typedef enum {
    SHIFT_UNKNOWN,
    SHIFT_TRANSPOSED,
    SHIFT_COUNTS_FROM_1,
    SHIFT_COUNTS_FROM_0,
    SHIFT_ONE_ON,
    SHIFT_ONE_BACK,
    SHIFT_ROWS_MIRRORED,
    SHIFT_COLUMNS_MIRRORED,
    SHIFT_TRANSPOSED_FROM_1,
    SHIFT_TURNED,
    SHIFTS,
} Shift;

/* `base` is the one in which the hole was asked for. */
Shift holes_shift(Cell asked, Cell found, Size size, unsigned base);

/* Words that follow "that is". */
const char *holes_shift_in_words(Shift shift);

#endif
