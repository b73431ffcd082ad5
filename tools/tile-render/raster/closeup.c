/*
 * Cells of several pixels. Outlines lie inside the cells, shared between the two on either side,
 * so a picture is exactly as many cells times as many pixels.
 */
#include <stdlib.h>

#include "pixels.h"
#include "raster.h"
#include "tile/base/memory.h"

typedef enum { TOP, BOTTOM, MIDDLE } Band;

static struct {
    const Frame *frame;
    LineSink *sink;
    size_t cell;
    size_t wall, before, after; /* an outline's width, and its parts at a cell's start and end */
    uint8_t *line, *marked;
    uint8_t *runs; /* a cell's width of each paint, then of the outline and of the grid */
} near;

enum { RUN_OUTLINE = PAINTS, RUN_GRID, RUNS };

static void begin(const Frame *frame, const Scheme *scheme, LineSink *sink)
{
    (void)scheme;
    size_t cell = (size_t)frame->cell, wall = cell < 24 ? 1 : (cell + 8) / 16;
    /* In print, weight alone tells an outline from the grid. */
    wall += frame->asked == SCHEME_NONE && cell >= 12;
    near.frame = frame;
    near.sink = sink;
    near.cell = cell;
    near.wall = wall;
    near.before = (wall + 1) / 2;
    near.after = wall / 2;
    near.line = allocate((size_t)frame->pixels.cols, 3);
    near.marked = allocate((size_t)frame->pixels.cols, 3);
    near.runs = allocate(RUNS * cell, 3);
    for (size_t i = 0; i < RUNS * cell; i++) {
        size_t run = i / cell;
        const Colour *colour = run == RUN_OUTLINE ? &frame->lines->outline
                               : run == RUN_GRID  ? &frame->lines->grid
                                                  : &palette[run];
        memcpy(near.runs + 3 * i, colour->rgb, 3);
    }
}

static void end(bool is_complete)
{
    (void)is_complete;
    free(near.line);
    free(near.marked);
    free(near.runs);
}

static void fill(uint8_t *to, unsigned run, size_t pixels)
{
    memcpy(to, near.runs + 3 * near.cell * run, 3 * pixels);
}

/* Whether an outline fills a band of a cell, and the flags that open its two ends otherwise. */
static bool is_walled(unsigned open, Band band)
{
    return band != MIDDLE && !(open & (band == TOP ? OPEN_UP : OPEN_DOWN));
}

static unsigned left_flag(Band band)
{
    return band == MIDDLE ? OPEN_LEFT : (unsigned)OPEN_CORNER << 2 * band;
}

static unsigned right_flag(Band band)
{
    return band == MIDDLE ? OPEN_RIGHT : left_flag(band) << 1;
}

static void paint_cell(uint8_t *to, const PaintedRow *painted, size_t col, Band band,
                       bool first_line)
{
    unsigned open = painted->open[col], paint = painted->paint[col];
    if (is_walled(open, band)) {
        fill(to, RUN_OUTLINE, near.cell);
        return;
    }
    fill(to, paint == PAINT_UNCOVERED && first_line ? RUN_GRID : paint, near.cell);
    if (paint == PAINT_UNCOVERED)
        fill(to, RUN_GRID, 1);
    size_t before = col ? near.before : near.wall,
           after = col + 1 < painted->cols ? near.after : near.wall;
    if (!(open & left_flag(band)))
        fill(to, RUN_OUTLINE, before);
    if (!(open & right_flag(band)) && after)
        fill(to + 3 * (near.cell - after), RUN_OUTLINE, after);
}

/* Line `y` of a white cross on a bad cell. */
static void draw_cross(uint8_t *cell, size_t y)
{
    size_t inset = near.cell / 4, size = near.cell - 2 * inset + (near.cell < 8),
           stroke = MAX(near.cell / 12, 1);
    for (size_t x = 0; y >= inset && y < inset + size && x < size; x++) {
        size_t falling = MAX(x, y - inset) - MIN(x, y - inset);
        size_t rising = MAX(size - 1 - x, y - inset) - MIN(size - 1 - x, y - inset);
        if (MIN(falling, rising) < stroke)
            fill(cell + 3 * (inset + x), PAINT_PAPER, 1);
    }
}

/* Line `y` of a heavy outline, on a cell that the step has just covered. */
static void draw_fresh_outline(uint8_t *cell, unsigned open, size_t y)
{
    size_t width = near.before + near.cell / 8;
    Band band = y < width ? TOP : y + width >= near.cell ? BOTTOM : MIDDLE;
    if (is_walled(open, band))
        fill(cell, PAINT_FRESH, near.cell);
    if (!(open & left_flag(band)))
        fill(cell, PAINT_FRESH, width);
    if (!(open & right_flag(band)))
        fill(cell + 3 * (near.cell - width), PAINT_FRESH, width);
}

static const uint8_t *with_fresh_outlines(const uint8_t *line, const PaintedRow *painted, size_t y)
{
    const Frame *frame = near.frame;
    for (size_t col = 0; frame->steps && frame->step && col < painted->cols; col++) {
        if (!is_piece(painted->paint[col]) ||
            frame_step_of(frame, (size_t)painted->index, col) != frame->step)
            continue;
        if (line != near.marked)
            line = memcpy(near.marked, line, 3 * (size_t)frame->pixels.cols);
        draw_fresh_outline(near.marked + 3 * col * near.cell, painted->open[col], y);
    }
    return line;
}

static const uint8_t *with_marks(const PaintedRow *painted, size_t y)
{
    bool has_dots = !painted->row->full && !near.frame->is_unfinished;
    double side = (double)near.cell;
    if (!painted->any_bad && !has_dots)
        return near.line;
    memcpy(near.marked, near.line, 3 * (size_t)near.frame->pixels.cols);
    for (size_t col = 0; col < painted->cols; col++)
        if (painted->paint[col] == PAINT_BAD)
            draw_cross(near.marked + 3 * col * near.cell, y);
        else if (has_dots && painted->paint[col] == PAINT_UNCOVERED)
            pixels_ring((Scanline){near.marked + 3 * col * near.cell, near.cell, y}, side / 2,
                        side / 2, 0, MAX(side / 7, 0.75), &near.frame->lines->outline);
    return near.marked;
}

static void row(const PaintedRow *painted)
{
    size_t top = painted->index ? near.before : near.wall;
    size_t bottom =
        near.cell - (painted->index + 1 < near.frame->view.size.rows ? near.after : near.wall);
    for (size_t y = 0; y < near.cell; y++) {
        Band band = y < top ? TOP : y < bottom ? MIDDLE : BOTTOM;
        for (size_t col = 0; (y <= 1 || y == top || y == bottom) && col < painted->cols; col++)
            paint_cell(near.line + 3 * col * near.cell, painted, col, band, y == 0);
        near.sink(
            with_fresh_outlines(band == MIDDLE ? with_marks(painted, y) : near.line, painted, y));
    }
}

const Raster closeup_raster = {begin, row, end};
