/* The text formats: outlines in ASCII or box-drawing characters, and coloured blocks. */
#include <stdlib.h>

#include "base/memory.h"
#include "caption.h"
#include "format.h"

/* A corner of the grid, by which of its arms are walls: 1 left, 2 up, 4 right, 8 down. */
static const char *const ascii_corners[16] = {" ", "-", "|", "+", "-", "-", "+", "+",
                                              "|", "+", "|", "+", "+", "+", "+", "+"};
static const char *const unicode_corners[16] = {" ", "─", "│", "┘", "─", "─", "└", "┴",
                                                "│", "┐", "│", "┤", "┌", "┬", "├", "┼"};
enum { FLAT = 5, UPRIGHT = 10 };

static struct {
    const Frame *frame;
    const char *const *corners;
    size_t inside; /* a cell's width, without its wall */
    size_t margin; /* for the row numbers */
    uint8_t *above;
    char *line;
    size_t length, capacity;
} text;

static void put(const char *piece, size_t times)
{
    size_t length = strlen(piece);
    if (text.length + times * length > text.capacity)
        text.line = reserve(text.line, &text.capacity, text.length + times * length, 1);
    while (times--)
        for (size_t i = 0; i < length; i++)
            text.line[text.length++] = piece[i];
}

static void put_centred(const char *piece, size_t width, size_t space)
{
    put(" ", (space - width) / 2);
    put(piece, 1);
    put(" ", (space - width + 1) / 2);
}

static void end_line(void)
{
    while (text.length && text.line[text.length - 1] == ' ')
        text.length--;
    put("\n", 1);
    cli_write(text.line, text.length);
    text.length = 0;
}

static uint64_t base(void)
{
    return reader_options(text.frame->reader)->base;
}

/* Numbers too wide for a cell stand over every second column, or fifth, and so on. */
static void put_column_numbers(size_t indent)
{
    Window view = text.frame->view;
    size_t pitch = text.inside + 1, every = 1;
    while (every * pitch <= digits_in(view.at.col + view.size.cols - 1 + base()))
        every = every == 2 ? 5 : 2 * every;
    put(" ", indent);
    for (size_t col = 0; col < view.size.cols; col += every) {
        char number[24];
        size_t width =
            (size_t)snprintf(number, sizeof number, "%" PRIu64, view.at.col + col + base());
        put_centred(number, width, MAX(width, text.inside));
        put(" ", every * pitch - MAX(width, text.inside));
    }
    end_line();
}

static void put_row_number(const Strip *strip)
{
    char number[24];
    if (!text.margin)
        return;
    int width = snprintf(number, sizeof number, "%" PRIu64 " ",
                         text.frame->view.at.row + strip->index + base());
    put(" ", text.margin - (size_t)width);
    put(number, 1);
}

/* `walls` is how many characters of a cell's width the format spends on a wall before it. */
static bool begin(const Frame *frame, const char *const *corners, size_t least, size_t walls)
{
    Window view = frame->view;
    text.frame = frame;
    text.corners = corners;
    text.inside = MAX(least, frame->labels ? frame->label_width + 1 : 0);
    text.margin = frame->axes ? digits_in(view.at.row + view.size.rows - 1 + base()) + 1 : 0;
    text.above = allocate((size_t)view.size.cols, 1);
    if (frame->follows_another)
        end_line();
    if (frame->axes)
        put_column_numbers(text.margin + walls);
    return true;
}

static void end(Error *error)
{
    (void)error;
    free(text.above);
}

static bool has_wall_before(const uint8_t *open, size_t col, size_t cols)
{
    return open && !(col < cols ? open[col] & OPEN_LEFT : open[col - 1] & OPEN_RIGHT);
}

/* The grid line between two rows of cells, of which one may be NULL. */
static void put_grid_line(const uint8_t *above, const uint8_t *below, size_t cols)
{
    bool left = false;
    put(" ", text.margin);
    for (size_t col = 0; col <= cols; col++) {
        bool right =
            col < cols && !(below ? below[col] & OPEN_UP : above && above[col] & OPEN_DOWN);
        put(text.corners[left + 2 * has_wall_before(above, col, cols) + 4 * right +
                         8 * has_wall_before(below, col, cols)],
            1);
        put(text.corners[right ? FLAT : 0], text.inside);
        left = right;
    }
    end_line();
}

static void put_inside(const Strip *strip, size_t col)
{
    Ink ink = strip->ink[col];
    bool labelled = text.frame->labels && strip_has_label(strip, col);
    Caption caption = labelled ? caption_of(strip_label(strip, col)) : (Caption){"", 0};
    if (ink == INK_HOLE) {
        put("#", text.inside);
    } else if (ink == INK_UNCOVERED) {
        put_centred(".", 1, text.inside);
    } else if (ink == INK_BAD && labelled) {
        put("!", 1);
        put(caption.text, 1);
        put(" ", text.inside - 1 - caption.width);
    } else if (ink == INK_BAD) {
        put_centred("!", 1, text.inside);
    } else {
        put_centred(caption.text, caption.width, text.inside);
    }
}

static void outline_row(const Strip *strip)
{
    put_grid_line(strip->index ? text.above : NULL, strip->open, strip->cols);
    put_row_number(strip);
    for (size_t col = 0; col <= strip->cols; col++) {
        put(text.corners[has_wall_before(strip->open, col, strip->cols) ? UPRIGHT : 0], 1);
        if (col < strip->cols)
            put_inside(strip, col);
    }
    end_line();
    memcpy(text.above, strip->open, strip->cols);
    if (strip->index + 1 == text.frame->view.size.rows)
        put_grid_line(strip->open, NULL, strip->cols);
}

/* A block's outline is its underline and a thin bar at its right edge, so it takes no room. */
static void block_row(const Strip *strip)
{
    char style[32] = "", previous[32] = "";
    put_row_number(strip);
    for (size_t col = 0; col < strip->cols; col++) {
        Ink ink = strip->ink[col];
        bool dark = is_dark(&palette[ink]), underlined = !(strip->open[col] & OPEN_DOWN);
        snprintf(style, sizeof style, "\033[%d;38;5;%d;48;5;%dm", underlined ? 4 : 24,
                 dark && ink != INK_HOLE ? palette[INK_UNCOVERED].terminal
                                         : outline_colour.terminal,
                 palette[ink].terminal);
        put(style, strcmp(style, previous) != 0);
        memcpy(previous, style, sizeof style);
        if (ink == INK_HOLE)
            put(" ", text.inside);
        else
            put_inside(strip, col);
        put(strip->open[col] & OPEN_RIGHT ? " " : "▕", 1);
    }
    put("\033[0m", 1);
    end_line();
}

static bool begin_ascii(const Frame *frame, Error *error)
{
    (void)error;
    return begin(frame, ascii_corners, 3, 1);
}

static bool begin_unicode(const Frame *frame, Error *error)
{
    (void)error;
    return begin(frame, unicode_corners, 3, 1);
}

static bool begin_ansi(const Frame *frame, Error *error)
{
    (void)error;
    return begin(frame, NULL, 1, 0);
}

const Format ascii_format = {"ascii", TEXT, .begin = begin_ascii, outline_row, end};
const Format unicode_format = {"unicode", TEXT, .begin = begin_unicode, outline_row, end};
const Format ansi_format = {"ansi", TEXT, .begin = begin_ansi, block_row, end};
