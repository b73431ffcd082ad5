/*
 * What the conversions share. Other programs read these formats, and a wrong board must stay wrong
 * in them. So each refuses what it cannot express, before it has written a whole board.
 */
#ifndef CONVERT_H
#define CONVERT_H

#include "base/intlist.h"
#include "format.h"

enum {
    CELL_LOOSE = CELL_SPARE,
    CELL_FOUND = 2 * CELL_SPARE
}; /* in no tile; see conversion_find_piece() */

typedef struct {
    const Frame *frame;
    HeldBoard kept; /* the rows in view that have not been written, with no join that leaves them */
    size_t capacity;
    uint64_t rows;  /* in all */
    bool too_large; /* rows past 2^28 cells were dropped */
    bool any_loose;
    bool cuts_piece, loose_on_edge; /* the view does, and has */
    IntList piece;
} Conversion;

static inline bool is_cropped(const Frame *frame)
{
    return !size_equal(frame->board->size, frame->view.size);
}

/* The second is for formats that have no way to say that a board is a window. */
void conversion_begin(Conversion *conversion, const Frame *frame);
bool conversion_begin_whole(Conversion *conversion, const Frame *frame, Error *error);
void conversion_keep_row(Conversion *conversion, const Row *row);
void conversion_free(Conversion *conversion);

/* After the last row: whether anything may be written. The second is for those same formats. */
bool conversion_is_allowed(const Conversion *conversion, Error *error);
bool conversion_is_allowed_whole(const Conversion *conversion, Error *error);
bool conversion_refuse(Error *error, const char *why);

/* How many kept cells have just these of the flags in `mask`. */
size_t conversion_count(const Conversion *conversion, uint8_t mask, uint8_t flags);

/* Lists the cells of the piece at `cell`. False if there is none, or an earlier call found it. */
bool conversion_find_piece(Conversion *conversion, size_t cell);

#endif
