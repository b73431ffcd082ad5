/*
 * Follows the pieces that are no tiles, or the uncovered areas, from row to row, and reports each
 * once when it ends. Memory is proportional to the width, and sound rows cost nothing.
 */
#ifndef PIECES_H
#define PIECES_H

#include "row.h"

typedef struct {
    Cell first; /* in reading order */
    uint64_t line;
    Label label; /* of the first cell */
    uint64_t cells;
    uint64_t last_row;
    size_t least_col, most_col;
    bool explained; /* it touches damage that the reader has reported */
    uint32_t parent, renamed;
} Piece;

typedef struct {
    bool uncovered; /* follow uncovered areas, not pieces */
    void (*report)(void *context, const Piece *piece);
    void *context;

    Piece *open, *next; /* a union-find forest, and its roots for the next row */
    size_t count, open_capacity, next_capacity;
    uint32_t *owner; /* for each column, the piece in the latest row */
} Pieces;

void pieces_add_row(Pieces *pieces, const Row *row);

/* Reports the pieces that reach the last row, and frees the memory. */
void pieces_finish(Pieces *pieces);

#endif
