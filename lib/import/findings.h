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
    bool is_indexed;  /* each row starts with its number */
    Label hole;       /* the hole's mark, or 0 */
    Label unfilled;   /* the label of cells that were never filled, or 0 */
    const char *why;  /* it is taken for that; the rest of a sentence that starts with the label */
    uint64_t largest; /* of the tiles' labels; UINT64_MAX unless all are numbers */
    bool are_consecutive; /* they are numbers that count the tiles, from 1 or more */
    bool zero_is_tile;
    bool has_repeats; /* some label is on more cells than a tile has */
    bool are_unique;  /* each tile seems meant to have a label of its own */
    bool is_doubled;  /* neighbours are as often alike as in a tiling, and not as in a table */
    bool has_walls;   /* the board is a drawing, and walls part its pieces */
} Meanings;

/* Whether the label is 0, however it is padded. */
static inline bool is_zero(Label label)
{
    return (label & 0xff) == '0' && !label_text(label).text[strspn(label_text(label).text, "0")];
}

enum { ASSUMED_SIZE = 96 };

typedef struct {
    Hints hints;
    Meanings labels;
    Sightings holes;
    uint64_t last_line;   /* of the input that a board with no header takes up; or 0 */
    bool follows_board;   /* it starts on the line after another one's last */
    uint64_t ragged_rows; /* those with too few or too many cells */
    bool wrong_size;      /* or a window where none will do; then that is the only fault */
    bool was_split;
    bool has_bad_piece;
    Error doubt;                /* why --split could not decide; a definite fault comes before it */
    Cell doubtful_cell;         /* the first of the piece that it is about */
    const char *warning;        /* about how the input was read, or NULL */
    char assumed[ASSUMED_SIZE]; /* what --guess settled on, as options */
} Findings;

/* A board with no header is as wide as one of its rows, which most of the others may contradict. */
static inline bool rows_confirm_width(const Findings *findings, const Board *board)
{
    return board->is_literal || board->size.rows < 2 ||
           2 * findings->ragged_rows <= board->size.rows;
}

#endif
