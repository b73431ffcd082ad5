/* A whole board in memory, a byte for each cell, for the jobs that cannot stream. */
#ifndef HELD_H
#define HELD_H

#include "tile/source.h"

enum {
    CELL_HOLE = 1,
    CELL_COVERED = 2,
    CELL_LEFT = 4, /* joined to the cell on that side */
    CELL_UP = 8,
    CELL_NOTED = 16,
    CELL_SPARE = 32, /* this bit and those above it are free for algorithms */
};

typedef struct {
    uint64_t line;
    bool ragged;
} HeldRow;

typedef struct {
    Board board;
    size_t rows, cols; /* what is held: fewer rows than the board's if it was cut short */
    uint8_t *cells;
    Label *labels; /* each of these three may be NULL */
    char *text;
    HeldRow *about;
} HeldBoard;

/* Reads the board that `source` has just moved to into a zeroed or freed held. A window always
 * keeps its letters, which tell its cut tiles apart. */
bool held_load(HeldBoard *held, Source *source, bool with_labels);

/* A board with nothing covered. The caller has passed `size` through check_held(). */
HeldBoard held_blank(Size size);

void held_free(HeldBoard *held);

/* The index of cell number `part` of the box at index `box`. */
static inline size_t held_box_cell(const HeldBoard *held, size_t box, unsigned part)
{
    return box + part / 2 * held->cols + part % 2;
}

/* Covers the three cells of a tile and joins them to each other alone. */
void held_put_tile(HeldBoard *held, size_t box, Shape shape);

/* Stores the cells that are joined to `cell`, and returns their count. */
unsigned held_joined(const HeldBoard *held, size_t cell, size_t joined[4]);

/* A source that stands at the start of the held's board. It has no further board. */
Source *held_source(const HeldBoard *held, Input *input);

#endif
