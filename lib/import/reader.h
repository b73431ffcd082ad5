/*
 * Any input as a stream of swept rows, compared with what is expected. This is what the tools call.
 *
 * A Source gives the rows: tiling(5) (tile/tiling.h), another program's grid (grid.h) or a drawn
 * region (drawn.h), as boards.h picks; or they come from a list of tiles (list.h). The reader works
 * out its options if it is asked to (guess.h), holds the board where they need that (held.h,
 * split.h), and checks its size and holes (holes.h).
 */
#ifndef READER_H
#define READER_H

#include "findings.h"
#include "held.h"
#include "options.h"

typedef struct Reader Reader;

/*
 * Keeps `most_faults` faults of each board. The options may change between boards. If the file
 * cannot be opened, it has no boards. The second reads bytes that a program has printed.
 */
Reader *reader_open(const char *path, const ReadOptions *options, uint64_t most_faults);
Reader *reader_open_bytes(const char *name, Span bytes, const ReadOptions *options,
                          uint64_t most_faults);
void reader_close(Reader *reader);

/*
 * Moves to the next board. False at the end, or with an error, which there is if
 * no board was found.
 */
bool reader_next_board(Reader *reader);

/*
 * The board's next row. NULL on an error, or at the end, when size, faults and findings
 * are final.
 */
const Row *reader_next_row(Reader *reader);

/* The board that the reader has moved to, and its number in the file, from 1. */
const Board *reader_board(const Reader *reader);
uint64_t reader_number(const Reader *reader);

/*
 * All its faults but bad pieces and uncovered cells, which show in the rows. The
 * caller may add those.
 */
Faults *reader_faults(Reader *reader);
const Findings *reader_findings(const Reader *reader);

/* The whole board, or NULL if it is not held. After its last row, the caller may change it. */
HeldBoard *reader_held(Reader *reader);

const ReadOptions *reader_options(const Reader *reader);
const char *reader_name(const Reader *reader);

/*
 * What has stopped the reading, if anything; the caller may stop it too. STATUS_NO is about one
 * board, such as its surplus row that came late. Clear the status to read on.
 */
Error *reader_error(Reader *reader);

/* For a format of the caller's own: its source reads from this input, and the reader closes it. */
Input *reader_input(Reader *reader);
void reader_use_source(Reader *reader, Source *source);

#endif
