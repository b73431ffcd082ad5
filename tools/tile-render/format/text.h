/*
 * What the drawings for a terminal share: the widths, the axes, a cell's inside
 * and a line's end.
 */
#ifndef TEXT_FORMAT_H
#define TEXT_FORMAT_H

#include "../stamps.h"
#include "format.h"

typedef struct {
    const Frame *frame;
    size_t inside;    /* a cell's width, without its wall */
    size_t margin;    /* for the row numbers */
    size_t blanks;    /* that are held back, since a line does not end in any */
    StampCode *codes; /* space for one more than a row's cells */
    size_t capacity;
} TextPage;

/* A cell is at least `least` wide inside, and `walls` characters stand before the first. */
void text_begin(TextPage *page, const Frame *frame, size_t least, size_t walls);

/* Starts a line with the margin, which has the row's number unless `painted` is NULL. */
void text_start_line(TextPage *page, const PaintedRow *painted);
void text_end_line(TextPage *page);

/* Add to the line: any text, or the stamps of `count` of the page's codes from `first` on. */
void text_put(TextPage *page, Span text);
void text_put_stamps(TextPage *page, const Stamps *stamps, size_t first, size_t count);

/* The inside of a cell with this paint and no label, as the end of a stamp. */
void text_stamp_inside(const TextPage *page, Stamps *stamps, size_t code, Paint paint);

/* What stands round a cell's label. Each is stamped by the cell's code; `after` may be NULL. */
typedef struct {
    const Stamps *whole; /* for a cell that has no label */
    const Stamps *before, *after;
} CellStamps;

/* Adds the row's cells, with their labels if the frame shows those. */
void text_put_cells(TextPage *page, const PaintedRow *painted, CellStamps stamps);

#endif
