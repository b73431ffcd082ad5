/* What the layout stages give: the cells of one line of a board. */
#ifndef CELLROW_H
#define CELLROW_H

#include "tile/base/label.h"

enum { JOINED_LEFT = 1, JOINED_UP = 2 };

/* How many labels past a row's end vector code may touch: it compares 8, and bulk.h writes more. */
static inline size_t label_slack(size_t width)
{
    return width < 64 ? 8 : 64;
}

/* In a drawing, these mark a cell that no tile covers and one in a piece that is no tile. */
#define DRAWN_UNCOVERED ((Label)'.')
#define DRAWN_BAD ((Label)'!')

typedef struct {
    Label *labels; /* the caller's array; at most the board's width are stored */
    size_t count;  /* of the cells that the line has, be they too few or too many */
    uint64_t line;
    Label name;           /* the number that stood before them as the row's index, or 0 */
    const uint8_t *joins; /* if not NULL, these join the cells, and equal labels do not */
    bool no_marks;        /* the cells are known not to be #, a dot, blank, negative or a word */
} CellRow;

/* A drawing's pitch is the greatest common divisor of the distances between its cells' edges. */
static inline size_t greatest_divisor(size_t a, size_t b)
{
    return b ? greatest_divisor(b, a % b) : a;
}

/* The label of a cell of a drawing. One with nothing in it is blank if walls close it in. */
static inline Label drawn_label(Span inside, bool alone)
{
    inside = span_trim(inside);
    if (!inside.length)
        return alone ? BLANK_LABEL : NAMELESS_LABEL;
    if (is_one_of(*inside.at, "!.") || span_count(inside, '#') == inside.length)
        return (Label)*inside.at;
    return label_of((Span){inside.at, inside.length < MAX_LABEL ? inside.length : MAX_LABEL});
}

#endif
