/* The tiling(5) format: its header and its strict reader. */
#ifndef TILING_H
#define TILING_H

#include "source.h"

/* Whether the line is meant as a header. It may still be malformed. */
bool tiling_is_header(Span line);

typedef struct {
    char line[160]; /* with its line end */
} Header;

Header tiling_header(const Board *board);

/*
 * After a board's last row the reader waits up to `patience` milliseconds (-1: for ever) for the
 * next line, so that a surplus row counts against that board. One that comes later is an error
 * with STATUS_NO, after which reading may go on.
 */
Source *tiling_source(Input *input, Faults *faults, int patience);

#endif
