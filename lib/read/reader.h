/*
 * The one reader of tile-check, tile-render and tile-stats. It picks the format, holds the board
 * where an option needs that, compares size and holes with what is wanted, and hands out swept
 * rows.
 *
 * Other programs' grids pass through these stages, none of which asks whether a tiling is right:
 *
 *   clean    bytes to the lines that a person sees: no escapes, an array's rows unwrapped
 *   lines    a look ahead over those, with empty lines and rules as gaps
 *   tokens   a line to words, and which of them could be labels
 *   survey   the next few lines to a Layout
 *   cells    a line and a Layout to cells
 *   rows     whether those cells are a row or text
 *   finder   where boards begin and end
 *   grid     labels to Rows, with marks to tell which cell is the hole
 */
#ifndef READER_H
#define READER_H

#include "core/sweep.h"
#include "held.h"
#include "holes.h"
#include "layout/hints.h"

typedef struct {
    const ReadOptions *wanted;
    Input input;
    uint64_t number; /* of this board in the file, from 1 */
    const Board *board;
    Faults faults; /* all but bad pieces and uncovered cells, which show in the rows */
    Holes holes;
    Hints hints;
    bool was_split;
    Error doubt; /* why --split could not decide; a definite fault comes before it */

    Source *source, *replay;
    HeldBoard held;
    Sweep sweep;
    bool may_switch; /* from grids to the tiling format */
    bool wrong_size; /* the size is not the wanted one */
} Reader;

/* Keeps `most_faults` faults of each board. If the file cannot be opened, it has no boards. */
void reader_open(Reader *reader, const char *path, const ReadOptions *wanted, uint64_t most_faults);
void reader_close(Reader *reader);

/* Moves to the next board. False at the end, or with input.error set, as it is if there is none. */
bool reader_board(Reader *reader);

/* The board's next row. NULL at its end, when size, faults and holes are final, or on an error. */
const Row *reader_row(Reader *reader);

/* Prints the faults and the doubt as warnings, and returns the status that they call for. */
Status reader_warn(Reader *reader);

/* Prints the file's error, if any, closes it, and returns the higher of its status and `status`. */
Status reader_finish(Reader *reader, Status status);

#endif
