/* What the drawings for a terminal share: a line that is being built, axes, and a cell's inside. */
#ifndef TEXT_FORMAT_H
#define TEXT_FORMAT_H

#include "format.h"

typedef struct {
    const Frame *frame;
    size_t inside; /* a cell's width, without its wall */
    size_t margin; /* for the row numbers */
    Buffer line;
} TextPage;

/* A cell is at least `least` wide inside, and `walls` characters stand before the first. */
void text_begin(TextPage *page, const Frame *frame, size_t least, size_t walls);

void text_put(TextPage *page, const char *piece, size_t times);
void text_put_row_number(TextPage *page, uint64_t index);
void text_put_inside(TextPage *page, const PaintedRow *painted, size_t col);
void text_end_line(TextPage *page);

#endif
