/* Coloured blocks. A block's outline is its underline and a thin bar at its right edge. */
#include "text.h"

static TextPage page;

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    text_begin(&page, frame, 1, 0);
    return true;
}

static void put_style(Paint paint, bool underlined)
{
    bool has_white_text = is_dark(paint) && paint != PAINT_HOLE;
    const Colour *text = has_white_text ? &palette[PAINT_PAPER] : &page.frame->lines->outline;
    buffer_printf(&page.line, "\033[%d;38;5;%d;48;5;%dm", underlined ? 4 : 24, text->terminal,
                  palette[paint].terminal);
}

static void row(const PaintedRow *painted)
{
    const Paint *paint = painted->paint;
    const uint8_t *open = painted->open;
    text_put_row_number(&page, painted->index);
    for (size_t col = 0; col < painted->cols; col++) {
        if (!col || paint[col] != paint[col - 1] || (open[col] ^ open[col - 1]) & OPEN_DOWN)
            put_style(paint[col], !(open[col] & OPEN_DOWN));
        if (paint[col] == PAINT_HOLE)
            text_put(&page, " ", page.inside);
        else
            text_put_inside(&page, painted, col);
        text_put(&page, open[col] & OPEN_RIGHT ? " " : "▕", 1);
    }
    text_put(&page, "\033[0m", 1);
    text_end_line(&page);
}

static void end(Error *error)
{
    (void)error;
}

const Format ansi_format = {"ansi", TEXT, .begin = begin, row, .end = end};
