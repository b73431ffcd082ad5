/*
 * What the conversions share. Other programs read these formats, and a wrong board must stay wrong
 * in them. So each refuses what it cannot express, before it has written a whole board.
 */
#ifndef CONVERSION_H
#define CONVERSION_H

#include "import/reader.h"

/* What is to be converted. */
typedef struct {
    Reader *reader;     /* for the faults that the rows do not show */
    const Board *board; /* as its rows will come */
    Window view;        /* in the coordinates of the whole board, if `board` is a window */
} Original;

typedef struct {
    Original original;
    HeldBoard kept; /* the rows in view that have not been written, with no join that leaves them */
    uint64_t rows;  /* in all */
    bool too_large; /* rows past 2^28 cells were dropped */
    bool any_loose;
    bool cuts_piece, loose_on_edge; /* the view does, and has */
    Flood piece;
} Conversion;

/* The column of the original's rows at which the view starts. */
static inline size_t conversion_offset(const Conversion *conversion)
{
    return (size_t)(conversion->original.view.at.col - conversion->original.board->at.col);
}

/* The second is for formats that have no way to say that a board is a window. */
void conversion_begin(Conversion *conversion, Original original);
bool conversion_begin_whole(Conversion *conversion, Original original, Error *error);
void conversion_keep_row(Conversion *conversion, const Row *row);
void conversion_free(Conversion *conversion);

/* After the last row: whether anything may be written. The second is for those same formats. */
bool conversion_is_allowed(const Conversion *conversion, Error *error);
bool conversion_is_allowed_whole(const Conversion *conversion, Error *error);
bool conversion_refuse(Error *error, const char *why);

#endif
