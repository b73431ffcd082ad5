/* The options that the three reading tools share: what to read, and what it has to be. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "cli/cli.h"
#include "core/board.h"

typedef enum { FROM_AUTO, FROM_TILING, FROM_GRID, FROM_LIST, FROM_CORNERS } From;

/* Which boards to hold whole though no option needs it. A held grid's height is known at once. */
typedef enum { HOLD_NONE, HOLD_GRIDS, HOLD_ALL } Hold;

typedef struct {
    From from;
    unsigned base;
    bool last, split;

    Size size;      /* 0x0 if any will do */
    bool has_holes; /* the holes must be these: */
    Cell *holes;    /* in reading order */
    size_t hole_count;

    /* Set by the tool, not by an option. */
    bool whole_only;  /* a window will not do */
    bool more_follow; /* the next board may begin right after this one's last row */
    Hold hold;
    bool labels;  /* a held board keeps its labels */
    bool patient; /* wait for the line after a board, however long it takes */

    const char *hole_argument, *board_argument;
} ReadOptions;

/* A tool's own long options are numbered from LONG_ONLY, and stay below these. */
enum {
    OPTION_HOLE = LONG_ONLY + 100,
    OPTION_BOARD,
    OPTION_FROM,
    OPTION_LAST,
    OPTION_SPLIT,
    OPTION_BASE,
};

extern const Option wanted_options[];

/* Takes one of wanted_options, and then, after the last, checks them against each other. */
void wanted_option(ReadOptions *wanted, int key, const char *argument);
void wanted_settle(ReadOptions *wanted);

/* The index of the first wanted hole that is not before `cell`. */
size_t wanted_hole_from(const ReadOptions *wanted, Cell cell);
bool wanted_has_hole(const ReadOptions *wanted, Cell cell);

#endif
