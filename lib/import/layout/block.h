/* A block of lines that is a board of labels: where it starts and ends, by the rules of fence.h. */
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
    uint64_t barren_to;      /* the line before which inference is known to be in vain */
    uint64_t touching_line;  /* came right after a board that ended at its height */
    bool on_one_line;
} Block;

/*
 * How many lines of text the caller keeps above the one that it tries, for the board to
 * grow into.
 */
enum { LINES_ABOVE = 16 };

/* If line `at` is in a board, skips the text above that board, and returns its width; or else 0. */
size_t block_start(Block *block, size_t at);

/* False at the board's end or on an error. */
bool block_next_row(Block *block, CellRow *row);

void block_free(Block *block);

#endif
