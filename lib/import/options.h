/* How to read an input, and what its boards have to be. Zeroed, it is the tools' default. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "expected.h"
#include "tile/base/label.h"

typedef enum {
    FROM_AUTO,
    FROM_TILING,
    FROM_GRID,
    FROM_OUTLINE,
    FROM_COLOR,
    FROM_LIST,
    FROM_CORNERS,
    FROM_REGION, /* as FROM_AUTO, but drawn in . and # if it has no header, with any holes */
} From;

/* As --from names them. */
static const char *const from_names[] = {"auto",  "tiling", "grid",   "outline",
                                         "color", "list",   "corners"};

/* Whether the cells of a row are a character each with nothing between, or are parted somehow. */
typedef enum { ANY_PACKING, CELLS_PACKED, CELLS_PARTED } Packing;

/* How a grid is printed. Zeroed, it says nothing. */
typedef struct {
    Packing packing;
    bool is_indexed; /* each row starts with its number */
    Label hole;      /* the hole's mark, or 0 */
} Printing;

/* How a grid with one cell on each line is joined into rows. Zeroed, no lines are joined. */
typedef struct {
    uint64_t cells;       /* in a row */
    uint64_t prompt_line; /* on which the first cell follows a prompt; or 0 */
} Fold;

/* Which boards to hold whole though no option needs it. A held grid's height is known at once. */
typedef enum { HOLD_NONE, HOLD_GRIDS, HOLD_ALL } Hold;

/* As the mark of uncovered cells: there is none. No cell has this label. */
#define NO_MARK ((Label)'\r')

/* What other boards from the same source have shown of its labels. Zeroed, it says nothing. */
typedef struct {
    Label unfilled;  /* marks uncovered cells, whatever the usual rules make of it */
    bool are_reused; /* so they do not count the tiles, even where all are different */
} KnownLabels;

typedef struct {
    From from;
    unsigned base;
    bool last, split, guess;
    Label hole_mark, empty_mark; /* 0 unless given */
    Expected expected;

    /* Found by --guess, and no option of their own. */
    uint64_t last_block; /* which one, from 1, is the last board, so that none need be held; or 0 */
    Fold fold;
    Size spanned;          /* the size of the board that a list's tiles fill; or 0x0 */
    bool skips_full_board; /* one before that has every cell filled, and so is no mere step */
    bool on_one_line;      /* a grid may have all its cells on one line */
    bool rows_run_on;      /* a grid goes on past the expected height, though `last` is set */
    bool has_other_base;   /* a list counts from 1 where `base` is 0, or the reverse */

    /* What the caller knows from other boards of the same source. */
    Printing printing;
    KnownLabels known;

    /* Set by the tool, not by an option. */
    uint64_t hold_up_to; /* cells: a board with a header is held too if it is this small */
    Hold hold;
    bool more_follow;  /* the next board may begin right after this one's last row */
    bool only_numbers; /* plain numbers between blanks; anything else is noted as text */
    bool never_split;  /* whatever `guess` finds */
    bool labels;       /* a held board keeps its labels */
    bool patient;      /* wait for the line after a board, however long it takes */
} ReadOptions;

/* The number that a list gives its first row and column. */
static inline unsigned list_base(const ReadOptions *options)
{
    return options->base ^ options->has_other_base;
}

static inline Size size_to_read(const ReadOptions *options)
{
    return options->spanned.rows ? options->spanned : options->expected.size;
}

static inline bool is_listed(From from)
{
    return from == FROM_LIST || from == FROM_CORNERS;
}

#endif
