/* What reading has found out about a board, beyond its rows and its faults. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "layout/hints.h"
#include "options.h"
#include "tile/base/error.h"
#include "tile/base/label.h"
#include "tile/board.h"

typedef struct {
    uint64_t count;
    Cell cell; /* the first */
    uint64_t line;
} Sightings;

/* What the labels of a board with no header turned out to mean. */
typedef struct {
    From from;   /* FROM_AUTO if the board has a header, or is a list */
    From listed; /* the format of list that its rows are more likely to be, or FROM_AUTO */
    Packing packing;
    Label hole;      /* the hole's mark, or 0 */
    Label unfilled;  /* the label of cells that were never filled, or 0 */
    const char *why; /* it is taken for that; the rest of a sentence that starts with the label */
    bool zero_is_tile;
    bool are_unique; /* each tile seems meant to have a label of its own */
    bool is_doubled; /* neighbours are as often alike as in a tiling, and not as in a table */
    bool has_walls;  /* the board is a drawing, and walls part its pieces */
} Meanings;

enum { ASSUMED_SIZE = 96 };

typedef struct {
    Hints hints;
    Meanings labels;
    Sightings holes;
    bool wrong_size; /* or a window where none will do; then that is the only fault */
    bool was_split;
    bool has_bad_piece;
    Error doubt;                /* why --split could not decide; a definite fault comes before it */
    const char *warning;        /* about how the input was read, or NULL */
    char assumed[ASSUMED_SIZE]; /* what --guess settled on, as options */
} Findings;

#endif
