/* The overview as pixels: nested Ls or averages, then the hole's ring, then the faults. */
#include <stdlib.h>

#include "../overview.h"
#include "pixels.h"
#include "rings.h"

enum { MOST_SAMPLES = 4096 * 4096 };

/* Pixels from `left` and `top` up to `right` and `bottom`; any of them may be off the picture. */
typedef struct {
    int64_t left, top, right, bottom;
    unsigned weight;
} Bar;

static struct {
    Overview overview;
    Scanline line;      /* the next one */
    uint64_t *is_fault; /* a bit for each of its pixels */
    Bar *bars;
    size_t bar_count;
    Rings rings;
} far;

static void begin(const Frame *frame, const Scheme *scheme, LineSink *sink)
{
    far.overview = overview_for(frame, scheme, MOST_SAMPLES, true);
    far.line = (Scanline){allocate((size_t)frame->pixels.cols, 3), (size_t)frame->pixels.cols, 0};
    far.bar_count = 0;
    far.is_fault = allocate(words_for(far.line.width), sizeof(uint64_t));
    far.bars = NULL;
    rings_start(&far.rings, frame->pixels, overview_fault_radius(&far.overview), sink);
}

/* The pixel at which a cell of the view starts. */
static int64_t pixel_of(uint64_t cell, bool across)
{
    const Frame *frame = far.overview.frame;
    double scale = across ? (double)frame->pixels.cols / (double)frame->view.size.cols
                          : (double)frame->pixels.rows / (double)frame->view.size.rows;
    return (int64_t)((double)cell * scale + 0.5);
}

static void add_bar(Wall wall)
{
    int64_t width = (int64_t)MAX(wall_width(&far.overview.blocks, wall.weight) + 0.5, 1);
    far.bars[far.bar_count++] =
        (Bar){pixel_of(wall.from.col, true) - width / 2, pixel_of(wall.from.row, false) - width / 2,
              pixel_of(wall.to.col, true) + (width + 1) / 2,
              pixel_of(wall.to.row, false) + (width + 1) / 2, wall.weight};
}

static void find_bars(void)
{
    const Blocks *blocks = &far.overview.blocks;
    Size size = far.overview.frame->view.size;
    far.bars = allocate(blocks->wall_count + 4, sizeof(Bar));
    for (size_t i = 0; i < blocks->wall_count; i++)
        add_bar(blocks->walls[i]);
    for (unsigned i = 0; i < 4; i++) {
        Cell from = {i == 2 ? size.rows : 0, i == 3 ? size.cols : 0};
        add_bar((Wall){from, {i ? size.rows : 0, i == 1 ? 0 : size.cols}, BORDER_WEIGHT});
    }
}

static void paint_nested(void)
{
    const Blocks *blocks = &far.overview.blocks;
    Size grid = blocks->grid.size;
    int64_t y = (int64_t)far.line.y;
    size_t row = 0;
    while (row + 1 < grid.rows && pixel_of(blocks_edge(blocks, row + 1, false), false) <= y)
        row++;
    for (size_t col = 0; col < grid.cols; col++)
        pixels_fill(far.line, pixel_of(blocks_edge(blocks, col, true), true),
                    pixel_of(blocks_edge(blocks, col + 1, true), true),
                    &palette[blocks->paint[row * grid.cols + col]], 1);
    for (const Bar *bar = far.bars; bar < far.bars + far.bar_count; bar++)
        if (bar->top <= y && y < bar->bottom)
            pixels_fill(far.line, bar->left, bar->right, &far.overview.frame->lines->outline,
                        wall_opacity(bar->weight));
}

/* Black on a white band, so that it shows on any colour and across any wall. */
static void paint_hole_ring(HoleRing ring)
{
    const Colour *black = &palette[PAINT_HOLE];
    double band = 1.3 * ring.width, line = ring.width / 2;
    pixels_ring(far.line, ring.x, ring.y, ring.radius - band, ring.radius + band,
                &palette[PAINT_PAPER]);
    pixels_ring(far.line, ring.x, ring.y, ring.radius - line, ring.radius + line, black);
    pixels_ring(far.line, ring.x, ring.y, 0, ring.width, black);
}

static void paint_fresh_dots(void)
{
    for (FreshDot dot = {0}; overview_next_dot(&far.overview, &dot);)
        pixels_ring(far.line, dot.x, dot.y, 0, dot.radius, &palette[PAINT_FRESH]);
}

static size_t sample_of(size_t x)
{
    uint64_t samples = far.overview.samples.cols;
    return samples == far.line.width ? x : (size_t)(x * samples / far.line.width);
}

/* Returns whether the line has a fault. An average already shows how much is uncovered. */
static bool paint_faults(const uint8_t *marks)
{
    uint8_t faults = overview_faults(&far.overview), any = 0;
    for (size_t i = 0; i < far.overview.samples.cols; i++)
        any |= marks[i] & faults;
    memset(far.is_fault, 0, words_for(far.line.width) * sizeof *far.is_fault);
    for (size_t x = 0; any && x < far.line.width; x++) {
        uint8_t mark = marks[sample_of(x)] & faults;
        if (!mark)
            continue;
        set_bit(far.is_fault, x);
        if (mark & HAS_BAD || far.overview.is_nested)
            memcpy(far.line.rgb + 3 * x, palette[mark & HAS_BAD ? PAINT_BAD : PAINT_UNCOVERED].rgb,
                   3);
    }
    return any;
}

/* Sends the lines of pixels that the samples so far decide. */
static void send_lines(void)
{
    const Overview *overview = &far.overview;
    uint64_t height = overview->frame->pixels.rows, line;
    HoleRing ring;
    bool has_ring = overview_hole_ring(overview, &ring);
    for (; far.line.y < height &&
           (line = far.line.y * overview->samples.rows / height) < overview->lines;
         far.line.y++) {
        size_t start = overview_line(overview, line);
        if (overview->is_nested)
            paint_nested();
        for (size_t x = 0; !overview->is_nested && x < far.line.width; x++)
            memcpy(far.line.rgb + 3 * x, overview->rgb + 3 * (start + sample_of(x)), 3);
        paint_fresh_dots();
        if (has_ring)
            paint_hole_ring(ring);
        bool any_fault = paint_faults(overview->marks + start);
        rings_add_line(&far.rings, far.line.rgb, any_fault ? far.is_fault : NULL);
    }
}

static void row(const PaintedRow *painted)
{
    if (overview_add(&far.overview, painted) && far.overview.streams)
        send_lines();
}

static void end(bool is_complete)
{
    if (is_complete) {
        overview_finish(&far.overview);
        if (far.overview.is_nested)
            find_bars();
        send_lines();
    }
    rings_finish(&far.rings);
    overview_free(&far.overview);
    free(far.line.rgb);
    free(far.is_fault);
    free(far.bars);
}

const Raster far_raster = {begin, row, end};
