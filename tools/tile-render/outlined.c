/*
 * Cells of several pixels. Outlines lie inside the cells, shared between the two on either side,
 * so a picture is exactly as many cells times as many pixels.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "raster.h"

typedef enum { TOP, BOTTOM, MIDDLE } Band;

static struct {
    const Frame *frame;
    LineSink *sink;
    size_t cell;
    size_t wall, before, after; /* an outline's width, and its parts at a cell's start and end */
    uint8_t *line, *marked;
    uint8_t *runs; /* a cell's width of each ink, then of the outline and of the grid */
} art;

enum { RUN_OUTLINE = INKS, RUN_GRID, RUNS };

static void begin(const Frame *frame, LineSink *sink)
{
    size_t cell = (size_t)frame->cell, wall = cell < 24 ? 1 : (cell + 8) / 16;
    art.frame = frame;
    art.sink = sink;
    art.cell = cell;
    art.wall = wall;
    art.before = (wall + 1) / 2;
    art.after = wall / 2;
    art.line = allocate((size_t)frame->pixels.cols, 3);
    art.marked = allocate((size_t)frame->pixels.cols, 3);
    art.runs = allocate(RUNS * cell, 3);
    for (size_t i = 0; i < RUNS * cell; i++) {
        size_t run = i / cell;
        const Colour *colour = run == RUN_OUTLINE ? &outline_colour
                               : run == RUN_GRID  ? &grid_colour
                                                  : &palette[run];
        memcpy(art.runs + 3 * i, colour->rgb, 3);
    }
}

static void end(void)
{
    free(art.line);
    free(art.marked);
    free(art.runs);
}

static void paint(uint8_t *to, unsigned run, size_t pixels)
{
    memcpy(to, art.runs + 3 * art.cell * run, 3 * pixels);
}

static void paint_cell(uint8_t *to, const Strip *strip, size_t col, Band band, bool first_line)
{
    unsigned open = strip->open[col], ink = strip->ink[col];
    if (band != MIDDLE && !(open & (band == TOP ? OPEN_UP : OPEN_DOWN))) {
        paint(to, RUN_OUTLINE, art.cell);
        return;
    }
    paint(to, ink == INK_UNCOVERED && first_line ? RUN_GRID : ink, art.cell);
    if (ink == INK_UNCOVERED)
        paint(to, RUN_GRID, 1);
    unsigned left = band == MIDDLE ? OPEN_LEFT : (unsigned)OPEN_CORNER << 2 * band;
    unsigned right = band == MIDDLE ? OPEN_RIGHT : left << 1;
    size_t before = col ? art.before : art.wall,
           after = col + 1 < strip->cols ? art.after : art.wall;
    if (!(open & left))
        paint(to, RUN_OUTLINE, before);
    if (!(open & right) && after)
        paint(to + 3 * (art.cell - after), RUN_OUTLINE, after);
}

/* Line `y` of a white cross on each bad cell. */
static const uint8_t *with_crosses(const Strip *strip, size_t y)
{
    size_t inset = art.cell / 4, size = art.cell - 2 * inset + (art.cell < 8),
           stroke = MAX(art.cell / 12, 1);
    if (y < inset || y >= inset + size)
        return art.line;
    memcpy(art.marked, art.line, 3 * (size_t)art.frame->pixels.cols);
    for (size_t col = 0; col < strip->cols; col++) {
        uint8_t *cross = art.marked + 3 * (col * art.cell + inset);
        for (size_t x = 0; x < size && strip->ink[col] == INK_BAD; x++) {
            size_t falling = MAX(x, y - inset) - MIN(x, y - inset);
            size_t rising = MAX(size - 1 - x, y - inset) - MIN(size - 1 - x, y - inset);
            if (MIN(falling, rising) < stroke)
                paint(cross + 3 * x, INK_UNCOVERED, 1);
        }
    }
    return art.marked;
}

static void row(const Strip *strip)
{
    size_t top = strip->index ? art.before : art.wall;
    size_t bottom =
        art.cell - (strip->index + 1 < art.frame->view.size.rows ? art.after : art.wall);
    for (size_t y = 0; y < art.cell; y++) {
        Band band = y < top ? TOP : y < bottom ? MIDDLE : BOTTOM;
        for (size_t col = 0; (y <= 1 || y == top || y == bottom) && col < strip->cols; col++)
            paint_cell(art.line + 3 * col * art.cell, strip, col, band, y == 0);
        art.sink(strip->any_bad && band == MIDDLE ? with_crosses(strip, y) : art.line);
    }
}

const Raster outlined_raster = {begin, row, end};
