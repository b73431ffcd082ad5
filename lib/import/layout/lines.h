/* The input as the lines that a person sees, with as much look-ahead as is asked for. */
#ifndef LINES_H
#define LINES_H

#include "clean.h"
#include "hints.h"
#include "tile/base/input.h"

typedef struct {
    Span text; /* cleaned; a zero byte stands before it, and OVERRUN of them after */
    Span raw;  /* the line with its escapes, if it has any; or else empty */
    uint64_t number;
    uint64_t gap; /* empty lines before it */
    bool home;    /* the cursor went home before it */
    bool unended; /* the input ends here, with no line end */
    bool is_rule; /* it is a border, one mark over and over, or only separators */
    char mark;    /* that one mark, or 0 */
    char bytes[];
} Line;

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    Input *input;
    Hints *hints;
    bool (*stops_at)(Span line); /* such a line is the end, and stays in the input; may be NULL */
    bool keeps_arrays;           /* brackets are mere punctuation */
    bool only_numbers;           /* anything but whole numbers and blanks is noted as text */

    Line **queue;
    size_t first, count, capacity;
    Buffer cleaned;
    Span rest, raw; /* what is left of the latest line of the input; all of it, if it has escapes */
    uint64_t number, gap;
    bool has_arrays, nested, has_breaks, home;
} Lines;

/* The line `ahead` lines on, not counting empty ones. NULL at the end or on an error. */
const Line *lines_peek(Lines *lines, size_t ahead);

/* Drop lines that have been peeked at: as text, or because their cells were taken. */
void lines_skip(Lines *lines, size_t count);
void lines_take(Lines *lines);

void lines_free(Lines *lines);

#endif
