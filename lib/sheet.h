/* A whole board in memory, a byte for each cell, for the jobs that cannot stream. */
#ifndef SHEET_H
#define SHEET_H

#include "source.h"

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
} SheetRow;

typedef struct {
    Board board;
    size_t rows, cols; /* what is held: fewer rows than the board's if it was cut short */
    uint8_t *cells;
    Label *labels; /* each of these three may be NULL */
    char *text;
    SheetRow *about;
} Sheet;

/* Reads the board that `source` has just moved to into a zeroed or freed sheet. */
bool sheet_load(Sheet *sheet, Source *source, bool with_labels);

/* A board with nothing covered. The size can be held. */
Sheet sheet_blank(Size size);

void sheet_free(Sheet *sheet);

/* The index of cell number `part` of the box at index `box`. */
static inline size_t sheet_box_cell(const Sheet *sheet, size_t box, unsigned part)
{
    return box + part / 2 * sheet->cols + part % 2;
}

/* Covers the three cells of a tile and joins them to each other alone. */
void sheet_put_tile(Sheet *sheet, size_t box, Shape shape);

/* Stores the cells that are joined to `cell`, and returns their count. */
unsigned sheet_joined(const Sheet *sheet, size_t cell, size_t joined[4]);

/* A source that stands at the start of the sheet's board. It has no further board. */
Source *sheet_source(const Sheet *sheet, Input *input);

#endif
