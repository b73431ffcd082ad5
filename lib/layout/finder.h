/* Finds the boards among a program's prompts, and reads their rows as labels. */
#ifndef FINDER_H
#define FINDER_H

#include "cells.h"
#include "lines.h"
#include "read/options.h"

typedef struct {
    const ReadOptions *wanted;
    Lines lines;
    Layout layout;    /* of the board being read, or of the last one */
    uint64_t rows;    /* read of it */
    uint64_t line;    /* of the latest row */
    bool digits_only; /* in the latest row */

    Cells cells;
    bool has_header, after_header, after_board;
} Finder;

/* How many labels finder_row() may write beyond the board's width. */
enum { FINDER_SLACK = 64 };

void finder_start(Finder *finder, Input *input, const ReadOptions *wanted, Hints *hints);
void finder_free(Finder *finder);

/* Moves to the next board. False at the end or on an error. */
bool finder_board(Finder *finder);

/* Stores up to layout.width labels, and returns how many the row has: 0 if the board has ended. */
size_t finder_row(Finder *finder, Label *labels);

#endif
