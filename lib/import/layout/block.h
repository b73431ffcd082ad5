/* A block of lines that is a board of labels, read to its end by the rules of fence.h. */
#ifndef BLOCK_H
#define BLOCK_H

#include "cellrow.h"
#include "infer.h"
#include "sequel.h"

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    Lines *lines;
    const Guide *guide;

    Layout layout;   /* of this board, or of the last one */
    Model model;     /* the last one that was no mere table */
    bool is_doubled; /* its labels are, as in a tiling */
    Cells cells[2];
    uint64_t rows;           /* read so far */
    Index index;             /* of the latest row */
    bool has_begun, ended;   /* a line has been read as a row; the last one has */
    bool has_column_numbers; /* a line above it numbers them */
    bool all_marks;          /* its rows would be rules anywhere else */
    bool passes_gaps;        /* rule 4 has been found to apply */
    uint64_t counted_to;     /* the line up to which it has been found not to */
    uint64_t touching_line;  /* came right after a board that ended at its height */
    bool on_one_line;
} Block;

/* Headers and echoes are told from rows by counting the rows below, on boards up to this high. */
enum { MOST_ROWS_COUNTED = 64 };

/* How many rows follow from line `from` on, up to `most`. `next` is left at what ends them. */
uint64_t block_count_rows(Block *block, Lines *lines, size_t from, uint64_t most, Neighbour *next);

/* False at the board's end or on an error. */
bool block_next_row(Block *block, CellRow *row);

void block_free(Block *block);

#endif
