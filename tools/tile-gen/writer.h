/* Writes boards as `tiling`, `numbers`, `classic` or `colors`, a row at a time. */
#ifndef WRITER_H
#define WRITER_H

#include <stddef.h>

#include "tile/board.h"

typedef enum { CELLS_LETTERED, CELLS_NUMBERED, CELLS_COLORED } Labelling;

typedef struct {
    const char *name;
    Labelling cells;
    unsigned hole_number; /* tiles count on from it */
    char after_cell;
    const char *row_end; /* replaces the last cell's after_cell */
} Writing;

/* In a row of numbers, tiles count from 1. */
#define NUMBER_HOLE ((uint64_t)0)
#define NUMBER_UNCOVERED UINT64_MAX

/* Ends the tool if there is no such format. */
const Writing *format_named(const char *name);

typedef struct {
    const Writing *format;
    bool any_board;
    size_t cols;
    bool several_holes;
    char *buffer;
    size_t used, capacity;
    char *labels, *labels_above; /* for numbering tiles in reading order */
    uint64_t *numbers, tiles;
} Writer;

static inline bool writer_is_numbered(const Writer *writer)
{
    return writer->format->cells == CELLS_NUMBERED;
}

void writer_begin(Writer *writer, const Board *board, bool several_holes);
void writer_end(Writer *writer);

/* Put a row of canonical labels where the first says, then call the second. */
char *writer_labels(Writer *writer);
void writer_put_labels(Writer *writer);

/* For a numbered format: writes the row that the caller has put in writer->numbers. */
void writer_put_numbers(Writer *writer);

#endif
