/* ascii and unicode: the outlines of the pieces, four characters by two lines a cell. */
#include <stdlib.h>

#include "text.h"

/* A corner of the grid, by which of its arms are walls: 1 left, 2 up, 4 right, 8 down. */
static const char *const ascii_corners[16] = {" ", "-", "|", "+", "-", "-", "+", "+",
                                              "|", "+", "|", "+", "+", "+", "+", "+"};
static const char *const unicode_corners[16] = {" ", "─", "│", "┘", "─", "─", "└", "┴",
                                                "│", "┐", "│", "┤", "┌", "┬", "├", "┼"};
enum { FLAT = 5, UPRIGHT = 10 };

static TextPage page;
static const char *const *corners;
static uint8_t *open_above;

static bool begin(const Frame *frame, const char *const *glyphs)
{
    corners = glyphs;
    open_above = allocate((size_t)frame->view.size.cols, 1);
    text_begin(&page, frame, 3, 1);
    return true;
}

static bool begin_ascii(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    return begin(frame, ascii_corners);
}

static bool begin_unicode(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    return begin(frame, unicode_corners);
}

static bool has_wall_before(const uint8_t *open, size_t col, size_t cols)
{
    return open && !(col < cols ? open[col] & OPEN_LEFT : open[col - 1] & OPEN_RIGHT);
}

/* The grid line between two rows of cells, of which one may be NULL. */
static void put_grid_line(const uint8_t *above, const uint8_t *below, size_t cols)
{
    bool left = false;
    text_put(&page, " ", page.margin);
    for (size_t col = 0; col <= cols; col++) {
        bool right =
            col < cols && !(below ? below[col] & OPEN_UP : above && above[col] & OPEN_DOWN);
        bool up = has_wall_before(above, col, cols), down = has_wall_before(below, col, cols);
        text_put(&page, corners[left + 2 * up + 4 * right + 8 * down], 1);
        text_put(&page, corners[right ? FLAT : 0], page.inside);
        left = right;
    }
    text_end_line(&page);
}

static void row(const PaintedRow *painted)
{
    put_grid_line(painted->index ? open_above : NULL, painted->open, painted->cols);
    text_put_row_number(&page, painted->index);
    for (size_t col = 0; col <= painted->cols; col++) {
        text_put(&page, corners[has_wall_before(painted->open, col, painted->cols) ? UPRIGHT : 0],
                 1);
        if (col < painted->cols)
            text_put_inside(&page, painted, col);
    }
    text_end_line(&page);
    memcpy(open_above, painted->open, painted->cols);
    if (painted->index + 1 == page.frame->view.size.rows)
        put_grid_line(painted->open, NULL, painted->cols);
}

static void end(Error *error)
{
    (void)error;
    free(open_above);
}

const Format ascii_format = {"ascii", TEXT, .begin = begin_ascii, row, .end = end};
const Format unicode_format = {"unicode", TEXT, .begin = begin_unicode, row, .end = end};
