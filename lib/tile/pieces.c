#include "pieces.h"

#include <stdlib.h>

#include "base/memory.h"

#define NO_PIECE UINT32_MAX

static uint64_t members(const Pieces *pieces, const Row *row, size_t w)
{
    return pieces->uncovered ? row_uncovered(row, w) : row->loose[w];
}

static uint32_t root(Piece *open, uint32_t id)
{
    while (open[id].parent != id)
        id = open[id].parent = open[open[id].parent].parent;
    return id;
}

/* The piece that starts first survives, and so keeps its first cell, line and label. */
static uint32_t unite(Piece *open, uint32_t a, uint32_t b)
{
    if (a == NO_PIECE || a == b)
        return b;
    bool a_first = cell_before(open[a].first, open[b].first);
    Piece *kept = &open[a_first ? a : b], *merged = &open[a_first ? b : a];
    merged->parent = kept->parent;
    kept->cells += merged->cells;
    kept->least_col = MIN(kept->least_col, merged->least_col);
    kept->most_col = MAX(kept->most_col, merged->most_col);
    kept->explained |= merged->explained;
    return kept->parent;
}

static uint32_t start_piece(Pieces *pieces, const Row *row, size_t col)
{
    uint32_t id = (uint32_t)pieces->count++;
    pieces->open = reserve(pieces->open, &pieces->open_capacity, pieces->count, sizeof(Piece));
    pieces->open[id] = (Piece){.first = {row->index, col},
                               .line = row->line,
                               .label = row_label(row, col),
                               .least_col = col,
                               .parent = id,
                               .renamed = NO_PIECE};
    return id;
}

static void add_cell(Pieces *pieces, const Row *row, size_t col)
{
    bool left = pieces->uncovered ? col && row_is_uncovered(row, col - 1) : bit(row->left, col);
    bool up =
        pieces->uncovered ? row->index && row_is_uncovered(row->above, col) : bit(row->up, col);
    uint32_t id = left ? pieces->owner[col - 1] : NO_PIECE;
    if (up)
        id = unite(pieces->open, id, root(pieces->open, pieces->owner[col]));
    if (id == NO_PIECE)
        id = start_piece(pieces, row, col);
    pieces->owner[col] = id;

    Piece *piece = &pieces->open[id];
    piece->cells++;
    piece->last_row = row->index;
    piece->most_col = MAX(piece->most_col, col);
    piece->explained |=
        bit(row->noted, col) || row->ragged || row->above->ragged || row->below->ragged;
}

/* Copies the pieces that reach this row to `next`, numbered afresh, and returns their count. */
static size_t carry_over(Pieces *pieces, const Row *row)
{
    uint32_t count = 0;
    pieces->next = reserve(pieces->next, &pieces->next_capacity, pieces->count, sizeof(Piece));
    for (size_t w = 0, col; w < row->words; w++)
        FOR_EACH_BIT (col, members(pieces, row, w), w) {
            Piece *piece = &pieces->open[root(pieces->open, pieces->owner[col])];
            if (piece->renamed == NO_PIECE) {
                pieces->next[count] = *piece;
                pieces->next[count].parent = count;
                piece->renamed = count++;
            }
            pieces->owner[col] = piece->renamed;
        }
    return count;
}

static void report_ended(const Pieces *pieces)
{
    for (size_t id = 0; id < pieces->count; id++)
        if (pieces->open[id].parent == id && pieces->open[id].renamed == NO_PIECE)
            pieces->report(pieces->context, &pieces->open[id]);
}

void pieces_add_row(Pieces *pieces, const Row *row)
{
    if (!pieces->count && (pieces->uncovered ? row->full : !row->any_loose))
        return;
    if (!pieces->owner)
        pieces->owner = allocate(row->cols, sizeof *pieces->owner);
    for (size_t w = 0, col; w < row->words; w++)
        FOR_EACH_BIT (col, members(pieces, row, w), w)
            add_cell(pieces, row, col);
    size_t carried = carry_over(pieces, row);
    report_ended(pieces);

    Pieces old = *pieces;
    pieces->open = old.next;
    pieces->open_capacity = old.next_capacity;
    pieces->next = old.open;
    pieces->next_capacity = old.open_capacity;
    pieces->count = carried;
}

void pieces_finish(Pieces *pieces)
{
    report_ended(pieces);
    free(pieces->open);
    free(pieces->next);
    free(pieces->owner);
}
