#include "text.h"

#include "../caption.h"

void text_put(TextPage *page, const char *piece, size_t times)
{
    Buffer *line = &page->line;
    size_t length = strlen(piece);
    char *to = buffer_space(line, times * length);
    line->length += times * length;
    while (times--)
        for (size_t i = 0; i < length; i++)
            *to++ = piece[i];
}

static void put_centred(TextPage *page, const char *piece, size_t width, size_t space)
{
    text_put(page, " ", (space - width) / 2);
    text_put(page, piece, 1);
    text_put(page, " ", (space - width + 1) / 2);
}

void text_end_line(TextPage *page)
{
    page->line.length = span_trim_end(buffer_span(&page->line)).length;
    text_put(page, "\n", 1);
    cli_write(page->line.at, page->line.length);
    page->line.length = 0;
}

/* The numbers that the axes start at. */
static Cell first_numbers(const Frame *frame)
{
    return (Cell){CELL_ARGS(frame->view.at, reader_options(frame->reader)->base)};
}

/* Numbers too wide for a cell stand over every second column, or fifth, and so on. */
static void put_column_numbers(TextPage *page, size_t indent)
{
    uint64_t first = first_numbers(page->frame).col, cols = page->frame->view.size.cols;
    size_t pitch = page->inside + 1, every = 1;
    while (every * pitch <= digits_in(first + cols - 1))
        every = every == 2 ? 5 : 2 * every;
    text_put(page, " ", indent);
    for (size_t col = 0; col < cols; col += every) {
        char number[24];
        size_t width = (size_t)snprintf(number, sizeof number, "%" PRIu64, first + col);
        put_centred(page, number, width, MAX(width, page->inside));
        text_put(page, " ", every * pitch - MAX(width, page->inside));
    }
    text_end_line(page);
}

void text_put_row_number(TextPage *page, uint64_t index)
{
    if (page->margin)
        buffer_printf(&page->line, "%*" PRIu64 " ", (int)page->margin - 1,
                      first_numbers(page->frame).row + index);
}

void text_begin(TextPage *page, const Frame *frame, size_t least, size_t walls)
{
    page->frame = frame;
    page->inside = MAX(least, frame->labels ? frame->label_width + 1 : 0);
    page->margin =
        frame->axes ? digits_in(first_numbers(frame).row + frame->view.size.rows - 1) + 1 : 0;
    if (frame->follows_another)
        text_end_line(page);
    if (frame->axes)
        put_column_numbers(page, page->margin + walls);
}

void text_put_inside(TextPage *page, const PaintedRow *painted, size_t col)
{
    Paint paint = painted->paint[col];
    bool labelled = page->frame->labels && painted_has_label(painted, col);
    Caption caption = labelled ? caption_of(painted_label(painted, col)) : (Caption){"", 0};
    if (paint == PAINT_HOLE) {
        text_put(page, "#", page->inside);
    } else if (paint == PAINT_UNCOVERED) {
        put_centred(page, ".", 1, page->inside);
    } else if (paint == PAINT_BAD && labelled) {
        text_put(page, "!", 1);
        text_put(page, caption.text, 1);
        text_put(page, " ", page->inside - 1 - caption.width);
    } else if (paint == PAINT_BAD) {
        put_centred(page, "!", 1, page->inside);
    } else {
        put_centred(page, caption.text, caption.width, page->inside);
    }
}
