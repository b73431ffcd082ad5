#include "text.h"

#include "../caption.h"
#include "cli/batch.h"
#include "tile/base/digits.h"

enum { CELLS_AT_ONCE = 1024, LONGEST_CAPTION = MAX_LABEL + 1 };

static char *put_blanks(char *to, size_t count)
{
    return (char *)memset(to, ' ', count) + count;
}

/* The numbers that the axes start at. */
static Cell first_numbers(const Frame *frame)
{
    return (Cell){CELL_ARGS(frame->view.at, reader_options(frame->reader)->base)};
}

/* Space in the batch for so many bytes, after the blanks that are held back. */
static char *space_for(const TextPage *page, size_t bytes)
{
    return batch_space(page->blanks + bytes) + page->blanks;
}

/* Takes what has been written into that space. */
static void take_written(TextPage *page, char *start, const char *end)
{
    size_t length = (size_t)(end - start), shown = span_trim_end((Span){start, length}).length;
    if (shown) {
        if (page->blanks)
            put_blanks(start - page->blanks, page->blanks);
        page->blanks = 0;
        batch_fill_to(start + shown);
    }
    page->blanks += length - shown;
}

void text_put(TextPage *page, Span text)
{
    char *start = memcpy(space_for(page, text.length), text.at, text.length);
    take_written(page, start, start + text.length);
}

/* A long line goes out in parts, so that it stays in the cache and the pipe's reader is busy. */
void text_put_stamps(TextPage *page, const Stamps *stamps, size_t first, size_t count)
{
    for (size_t part; count; first += part, count -= part) {
        part = MIN(count, CELLS_AT_ONCE);
        char *start = space_for(page, part * stamps->stride);
        take_written(page, start, stamps_put(stamps, page->codes + first, part, start));
    }
}

static void put_number_after(TextPage *page, size_t blanks, uint64_t number)
{
    page->blanks += blanks;
    char *start = space_for(page, NUMBER_SPACE);
    take_written(page, start, put_number(start, number));
}

void text_start_line(TextPage *page, const PaintedRow *painted)
{
    if (!painted || !page->margin) {
        page->blanks = page->margin;
        return;
    }
    uint64_t number = first_numbers(page->frame).row + painted->index;
    put_number_after(page, page->margin - 1 - digits_in(number), number);
    page->blanks = 1;
}

void text_end_line(TextPage *page)
{
    char *to = batch_space(1);
    *to = '\n';
    batch_fill_to(to + 1);
    page->blanks = 0;
}

/* Numbers too wide for a cell stand over every second column, or fifth, and so on. */
static void put_column_numbers(TextPage *page, size_t walls)
{
    uint64_t first = first_numbers(page->frame).col, cols = page->frame->view.size.cols;
    size_t pitch = page->inside + 1, every = 1;
    while (every * pitch <= digits_in(first + cols - 1))
        every = every == 2 ? 5 : 2 * every;
    page->blanks = page->margin + walls;
    for (size_t col = 0; col < cols; col += every) {
        size_t width = digits_in(first + col), before = (MAX(width, page->inside) - width) / 2;
        put_number_after(page, before, first + col);
        page->blanks = every * pitch - before - width;
    }
    text_end_line(page);
}

void text_begin(TextPage *page, const Frame *frame, size_t least, size_t walls)
{
    page->frame = frame;
    page->inside = MAX(least, frame->labels ? frame->label_width + 1 : 0);
    page->margin =
        frame->axes ? digits_in(first_numbers(frame).row + frame->view.size.rows - 1) + 1 : 0;
    page->codes = reserve(page->codes, &page->capacity, (size_t)frame->view.size.cols + 1,
                          sizeof *page->codes);
    if (frame->follows_another)
        text_end_line(page);
    if (frame->axes)
        put_column_numbers(page, walls);
}

void text_stamp_inside(const TextPage *page, Stamps *stamps, size_t code, Paint paint)
{
    const char *mark = paint == PAINT_UNCOVERED ? "." : paint == PAINT_BAD ? "!" : " ";
    stamps_add(stamps, code, span_of(" "), (page->inside - 1) / 2);
    stamps_add(stamps, code, span_of(mark), 1);
    stamps_add(stamps, code, span_of(" "), page->inside / 2);
}

static char *put_label(const TextPage *page, const PaintedRow *painted, size_t col, char *to)
{
    Label label = painted_label(painted, col);
    bool is_bad = painted->paint[col] == PAINT_BAD;
    size_t blanks = page->inside - caption_width(label), before = is_bad ? 1 : blanks / 2;
    /* As with stamps, a size that the compiler knows is quicker than the exact one. */
    put_blanks(to, LONGEST_CAPTION);
    *to = is_bad ? '!' : ' ';
    to = caption_put(to + before, label);
    put_blanks(to, LONGEST_CAPTION);
    return to + blanks - before;
}

static char *put_labelled_cell(const TextPage *page, const PaintedRow *painted, size_t col,
                               CellStamps stamps, char *to)
{
    const StampCode *code = page->codes + col;
    Paint paint = painted->paint[col];
    if (paint == PAINT_HOLE || paint == PAINT_UNCOVERED || !painted_has_label(painted, col))
        return stamps_put(stamps.whole, code, 1, to);
    to = put_label(page, painted, col, stamps_put(stamps.before, code, 1, to));
    return stamps.after ? stamps_put(stamps.after, code, 1, to) : to;
}

void text_put_cells(TextPage *page, const PaintedRow *painted, CellStamps stamps)
{
    if (!page->frame->labels) {
        text_put_stamps(page, stamps.whole, 0, painted->cols);
        return;
    }
    for (size_t col = 0; col < painted->cols;) {
        size_t end = MIN(col + CELLS_AT_ONCE, painted->cols);
        char *start = space_for(page, (end - col) * (stamps.whole->stride + 3 * LONGEST_CAPTION));
        char *to = start;
        for (; col < end; col++)
            to = put_labelled_cell(page, painted, col, stamps, to);
        take_written(page, start, to);
    }
}
