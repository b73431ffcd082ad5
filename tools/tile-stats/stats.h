/* The figures of one board. */
#ifndef STATS_H
#define STATS_H

#include "import/reader.h"

typedef enum {
    ROWS,
    COLS,
    HOLES,
    UNCOVERED,
    TILES,
    BAD_PIECES,
    NW,
    NE,
    SW,
    SE,
    BLOCKS,
    SEAMS,
    RECURSIVE,
    FILE_NAME, /* which has no number */
    BOARD,
    HOLE_ROW,
    HOLE_COL,
    FIELDS
} Field;

#define NO_VALUE UINT64_MAX

extern const char *const field_names[FIELDS];

/* Reads the rest of the board that the reader has moved to. */
void stats_of_board(Reader *reader, uint64_t value[FIELDS]);

#endif
