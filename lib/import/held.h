/* A whole board in memory, a byte for each cell, for the jobs that cannot stream. */
#ifndef HELD_H
#define HELD_H

#include "intlist.h"
#include "tile/sweep.h"

enum {
    CELL_HOLE = 1,
    CELL_COVERED = 2,
    CELL_LEFT = 4, /* joined to the cell on that side */
    CELL_UP = 8,
    CELL_NOTED = 16,   /* a fault has been reported here */
    CELL_LOOSE = 32,   /* in a piece that is no tile; known only of rows that were swept */
    CELL_OUTSIDE = 64, /* a hole that lies round a region, and not in it */
};

typedef struct {
    uint64_t line;
    bool ragged;
} HeldRow;

/* A cell is known by its index in reading order. */
typedef struct {
    Board board;
    size_t rows, cols; /* what is held: fewer rows than the board's if it was cut short */
    uint8_t *cells;    /* with OVERRUN spare bytes after them */
    Label *labels;     /* each of these three may be NULL */
    char *text;
    HeldRow *about;
    struct {
        size_t cells, labels, text, about;
    } capacity;
} HeldBoard;

/* Appends held->cols cells of the row, from column `offset` on, less the joins that leave them. */
void held_add_row(HeldBoard *held, const Row *row, size_t offset, bool with_labels);

/* Reads the board that `source` has just moved to into a zeroed or freed HeldBoard. */
bool held_load(HeldBoard *held, Source *source, bool with_labels);

/* A board with nothing covered. The caller has passed `size` through check_held(). */
HeldBoard held_blank(Size size);

void held_free(HeldBoard *held);

static inline size_t held_area(const HeldBoard *held)
{
    return held->rows * held->cols;
}

/* How many cells have just these of the flags in `mask`. */
size_t held_count(const HeldBoard *held, uint8_t mask, uint8_t flags);

/* Of the 64 cells in word `w` of a row, those that have the flag, as bits. */
uint64_t held_bits(const HeldBoard *held, size_t row, size_t w, uint8_t flag);

/* Likewise, those that come first in a tile, in reading order. */
uint64_t held_tile_starts(const HeldBoard *held, size_t row, size_t w);

static inline size_t held_index(const HeldBoard *held, Cell cell)
{
    return (size_t)(cell.row * held->cols + cell.col);
}

static inline Cell held_place(const HeldBoard *held, size_t cell)
{
    return (Cell){cell / held->cols, cell % held->cols};
}

static inline bool held_has(const HeldBoard *held, Cell cell)
{
    return size_has((Size){held->rows, held->cols}, cell);
}

/* The board was held with its labels. */
static inline Label held_label(const HeldBoard *held, size_t cell)
{
    return held->labels ? held->labels[cell] : (unsigned char)held->text[cell];
}

/* Cell number `part` of the box at `box`. */
static inline size_t held_box_cell(const HeldBoard *held, size_t box, unsigned part)
{
    return box + part / 2 * held->cols + part % 2;
}

/* Whether the three cells of a tile are joined, though perhaps to others as well. */
static inline bool held_joins(const HeldBoard *held, size_t box, Shape shape)
{
    unsigned bend = 3 - shape;
    return held->cells[held_box_cell(held, box, bend | 1)] & CELL_LEFT &&
           held->cells[held_box_cell(held, box, bend | 2)] & CELL_UP;
}

/* Covers those cells and joins them to each other alone. They get `label` unless that is 0. */
void held_put_tile(HeldBoard *held, size_t box, Shape shape, Label label);

typedef enum { LEFTWARD, UPWARD, RIGHTWARD, DOWNWARD, DIRECTIONS } Direction;

#define NO_CELL SIZE_MAX

/* The next cell that way, or NO_CELL at the edge. The second wants it to be joined, too. */
size_t held_beside(const HeldBoard *held, size_t cell, Direction direction);
size_t held_across(const HeldBoard *held, size_t cell, Direction direction);

/* A walk from a cell to all that hang together with it. It starts zeroed, but for `through`. */
typedef struct {
    uint8_t through; /* neighbours that both have this flag count as joined */
    uint64_t *seen;  /* a bit for each cell that any walk has reached */
    IntList cells;   /* of the latest walk, its start first */
} Flood;

/* False, with no cells, if an earlier walk has reached `start`. */
bool held_flood(const HeldBoard *held, size_t start, Flood *flood);
void flood_free(Flood *flood);

/* A held board as rows again. It starts zeroed, and must not move; free `sweep` after. */
typedef struct {
    Source source;
    const HeldBoard *held;
    size_t row;
    Sweep sweep;
} Replay;

/* Returns the sweep, at the board's start. */
Sweep *held_replay(const HeldBoard *held, Replay *replay);

#endif
