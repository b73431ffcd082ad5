/* A short look ahead over the lines that say something. Empty lines and rules become gaps. */
#ifndef LINES_H
#define LINES_H

#include "clean.h"
#include "hints.h"
#include "tokens.h"

enum { LOOK_AHEAD = 72 };

typedef struct {
    Cleaner cleaner;
    Hints *hints;
    bool stop_at_header; /* a tiling(5) header is the end, and is left in the input */

    Line *queue[LOOK_AHEAD + 1], *previous;
    size_t count;
    uint64_t gap;
} Lines;

/* The line `ahead` lines on, which is less than LOOK_AHEAD. NULL at the end or on an error. */
const Line *lines_peek(Lines *lines, size_t ahead);

/* Drops the first line, which has been peeked at. */
void lines_pop(Lines *lines);

/*
 * If nothing has been looked at, the next line that is not empty, as it is in the input, with
 * lines->gap before it. Either set that to 0 or put the line back with input_unread().
 */
bool lines_raw(Lines *lines, Span *line);

void lines_free(Lines *lines);

#endif
