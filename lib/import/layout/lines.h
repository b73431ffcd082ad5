/* The input as the lines that a person sees, with as much look-ahead as is asked for. */
#ifndef LINES_H
#define LINES_H

#include "arrays.h"
#include "hints.h"
#include "import/options.h"
#include "tile/base/input.h"

typedef struct {
    Span text; /* cleaned; a zero byte stands before it, and OVERRUN of them after */
    Span raw;  /* the line with its escapes, if it has any; or else empty */
    uint64_t number, last_number; /* of the lines of the input that it starts and ends on */
    Bookmark start;               /* of its line in the input, */
    bool is_first;                /* and whether it is the first part of that */
    uint64_t gap;                 /* empty lines before it */
    uint64_t empty_fields; /* those of them that are like ",,,", as a spreadsheet saves one */
    bool home;             /* the cursor went home before it */
    bool unended;          /* the input ends here, with no line end */
    bool is_rule;          /* it is a border, one mark over and over, or only separators */
    bool was_tuple;        /* its round or angle brackets have been made square */
    size_t depth;          /* how many square brackets are open at its first cell */
    char mark;             /* that one mark, or 0 */
    size_t size;           /* of the allocation */
    char bytes[];
} Line;

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    Input *input;
    Hints *hints;
    bool (*stops_at)(Span line); /* such a line is the end, and stays in the input; may be NULL */
    Fold fold;
    uint64_t asked_width; /* of the board, or 0 */
    bool keeps_arrays;    /* an array of arrays on one line stays one line */
    bool keeps_blanks;    /* a line of blanks is not empty, since they are cells */
    bool only_numbers;    /* anything but whole numbers and blanks is noted as text */

    Line **queue, *spare; /* the last line taken is used again */
    size_t first, count, capacity;
    Buffer cleaned;
    Span rest, raw; /* what is left of the latest line of the input; all of it, if it has escapes */
    Bookmark start;
    uint64_t number, gap, empty_fields;
    uint64_t taken_to; /* the last_number of the latest line that was taken or skipped */
    size_t depth;
    Tuple tuple;      /* that the latest line ends in */
    size_t row_items; /* in the longest tuples that have been taken for rows */
    bool is_first, has_arrays, nested, has_breaks, home;

    bool forgets;     /* only the last few lines that were peeked at are kept, */
    size_t forgotten; /* though the others still count */
} Lines;

/* Whether the line is one plain label and nothing else. */
bool line_is_one_cell(Span line);

const Line *lines_read_ahead(Lines *lines, size_t ahead);

/* The line `ahead` lines on, not counting empty ones. NULL at the end or on an error. */
static inline const Line *lines_peek(Lines *lines, size_t ahead)
{
    bool is_at_hand = ahead < lines->count && !lines->forgets;
    return is_at_hand ? lines->queue[lines->first + ahead] : lines_read_ahead(lines, ahead);
}

/* Drop lines that have been peeked at: as text, or because their cells were taken. */
void lines_skip(Lines *lines, size_t count);
void lines_take(Lines *lines);

/* Takes one line of empty fields out of the gap before the next line, if there is one. */
bool lines_take_empty_fields(Lines *lines);

/* The same lines as `look` has them, for a walk forwards in little memory. */
Lines lines_ahead(const Lines *lines, Input *look, Hints *hints);

void lines_free(Lines *lines);

#endif
