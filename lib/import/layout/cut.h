/*
 * A Layout says how a board sets out its rows, and cut() applies it to a line.
 *
 * Cutting is a pure function of the two. Every byte of the line goes into a cell, in order, unless
 * it is a separator, a quote, the ".0" of a whole number, the frame or the row's index. A cell is
 * blank only where the spacing or a frame leaves a place for one.
 */
#ifndef CUT_H
#define CUT_H

#include "import/classes.h"
#include "import/options.h"
#include "index.h"
#include "kind.h"

typedef enum {
    PUNCTUATED, /* words between blanks, commas, semicolons, bars or brackets; perhaps quoted */
    BARE,       /* words between blanks; punctuation marks are labels */
    PACKED,     /* a character a cell */
} Style;

static inline unsigned separators_of(Style style)
{
    return style == PUNCTUATED ? SEPARATORS : style == BARE ? BLANKS : 0;
}

static inline Packing packing_of(Style style)
{
    return style == PACKED ? CELLS_PACKED : CELLS_PARTED;
}

/* How often one separator stands before, between and after the cells of a full row. */
typedef struct {
    char separator; /* 0 if none is regular */
    size_t before, between, after;
} Spacing;

/* Fields of one width, which may touch. */
typedef struct {
    size_t pitch; /* 0 if the rows are not set out so */
    ptrdiff_t offset;
    size_t length; /* of a full row, with trailing blanks; 0 unless only blanks part its cells */
} Columns;

typedef struct {
    size_t width; /* in cells */
    Style style;
    char extra_separator, frame; /* or 0 */
    bool indexed;
    bool is_sparse; /* rows may be short or have gaps, as a region's do */
    Spacing spacing;
    Columns columns;

    /* For the fence. */
    unsigned kinds;   /* of the labels */
    Label hole;       /* the hole's mark, if it is known and could pass for text; or 0 */
    uint64_t gap;     /* empty lines and rules between two rows */
    bool counts_down; /* the indices do */
    bool marks_index; /* they are set apart, as in "3:" */
    bool touching;    /* some row has fields that touch */
    bool has_spacers; /* rows of blank cells pad each row, as in a table with tall cells */
} Layout;

typedef struct {
    Span *at; /* an empty span is a blank cell */
    size_t count, capacity;
    Index index;
    bool touching; /* a word was cut in two */
} Cells;

/* No line is cut into more cells than this, which is over the limit of any board's width. */
#define MOST_CELLS (((size_t)1 << 24) + 1)

/* Returns the count of the cells. */
size_t cut(const Layout *layout, Span line, Cells *cells);

/* The line without its index and frame. */
Span cut_margins(const Layout *layout, Span line, Index *index);

/* Steps of cut(), on such a line. Columns fail if a field has two words or would break one. */
size_t cut_words(const Layout *layout, Span text, Cells *cells);
bool cut_columns(Columns columns, Span text, Cells *cells);

/* How often `separator` stands before word `i` of the text, or after the last for words->count. */
size_t separators_before(Span text, const Cells *words, size_t i, char separator);

/*
 * As kind_of(), but a word that is known to mark the hole is a plain label. And an ideograph is a
 * word where no tile has one, except in a row of two, which cannot show what the tiles have.
 */
Kind kind_in(const Layout *layout, Span cell);

/* Whether the cell could be one of this board's. */
bool is_label(const Layout *layout, Span cell);

/* Whether the cells from `i` on are a size, as "8 x 8" in a title is. */
bool is_size(const Cells *cells, size_t i);

/* Whether they are a size and nothing else, but for a banner as in "*** 8 x 8 ***". */
bool is_size_title(const Cells *cells);

/* The layout for a line whose cells do not stand in the columns of the others. */
Layout without_columns(const Layout *layout);

/* Whether the cells, or the first 64 of a longer row, are all of these kinds. */
bool has_only_kinds(const Layout *layout, const Cells *cells, unsigned kinds);

size_t count_blanks(const Cells *cells);

/* How many cells equal the one before. In a tiling that is a third of them. */
size_t count_doubled(const Cells *cells);

/* One row may have fewer, so a quarter will do. */
static inline bool is_doubled_like_a_row(const Cells *cells)
{
    return 4 * count_doubled(cells) >= cells->count;
}

#endif
