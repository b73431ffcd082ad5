/* Anything that yields boards a row at a time. Each kind embeds a Source as its first member. */
#ifndef SOURCE_H
#define SOURCE_H

#include "base/input.h"
#include "fault.h"
#include "row.h"

typedef struct Source Source;
struct Source {
    /* Moves to the next board and fills in `board`. False at the end or on an error. */
    bool (*next_board)(Source *source);

    /*
     * Fills in the reader's part of `row`, which has the board's width and may hold an earlier
     * row, though with nothing noted. False at the board's end or on an error. Labels stay valid
     * for three more calls.
     */
    bool (*next_row)(Source *source, Row *row, const Row *above);

    void (*close)(Source *source);

    Board board;
    /* The header claims far more columns than the first row has, so no rows will be read. */
    bool has_no_rows;
    Input *input;   /* errors go to input->error; NULL if there can be none */
    Faults *faults; /* for what a Row cannot express, such as a missing row or an overlap */
};

/* The width of the rows to give to next_row(). */
static inline size_t source_cols(const Source *source)
{
    return source->has_no_rows ? 1 : (size_t)source->board.size.cols;
}

/*
 * A short row is padded with uncovered cells. This says whether `padding` such cells are still in
 * proportion to the `arrived` real ones, so that a false width cannot make work out of nothing.
 */
static inline bool padding_is_fair(uint64_t padding, uint64_t arrived)
{
    return padding <= arrived + 65536;
}

#endif
