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
    LineSink *sink;
    uint64_t y;         /* of the next line */
    Scanline ground;    /* the blocks or the samples, which stay the same for several lines */
    uint64_t ground_of; /* the line of samples that it shows, or NO_LINE */
    Scanline marked;    /* a copy of it, for the rings, dots and faults of one line */
    size_t *sample_of;  /* each pixel of a line */
    uint64_t *is_fault; /* a bit for each */
    uint8_t pixels[PAINTS][4]; /* each paint as it is shown, with a spare byte */
    Rings rings;
    bool has_rings;

    /* For a nested picture. */
    Bar *bars, *near; /* all of them; those that touch the present row of blocks */
    size_t bar_count, near_count;
    size_t next_row;     /* of blocks */
    int64_t next_change; /* the first line on which a row or a bar starts or ends */
} far;

#define NO_LINE UINT64_MAX

static void begin(const Frame *frame, const Scheme *scheme, LineSink *sink)
{
    size_t width = (size_t)frame->pixels.cols;
    memset(&far, 0, sizeof far);
    far.overview = overview_for(frame, scheme, MOST_SAMPLES, true);
    far.sink = sink;
    far.ground = (Scanline){.rgb = allocate(width + 1, 3), .width = width};
    far.ground_of = NO_LINE;
    far.marked = (Scanline){.rgb = allocate(width, 3), .width = width};
    far.sample_of = allocate(width, sizeof *far.sample_of);
    for (size_t x = 0; x < width; x++)
        far.sample_of[x] = (size_t)(x * far.overview.samples.cols / width);
    for (size_t paint = 0; paint < PAINTS; paint++)
        for (size_t i = 0; i < 3; i++)
            far.pixels[paint][i] = palette[paint].rgb[far.overview.average.is_grey ? 0 : i];
    far.is_fault = allocate(words_for(width), sizeof(uint64_t));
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
    far.bars[far.bar_count++] = (Bar){.left = pixel_of(wall.from.col, true) - width / 2,
                                      .top = pixel_of(wall.from.row, false) - width / 2,
                                      .right = pixel_of(wall.to.col, true) + (width + 1) / 2,
                                      .bottom = pixel_of(wall.to.row, false) + (width + 1) / 2,
                                      .weight = wall.weight};
}

static void find_bars(void)
{
    const Blocks *blocks = &far.overview.blocks;
    Size size = far.overview.frame->view.size;
    far.bars = allocate(blocks->wall_count + 4, sizeof(Bar));
    far.near = allocate(blocks->wall_count + 4, sizeof(Bar));
    for (size_t i = 0; i < blocks->wall_count; i++)
        add_bar(blocks->walls[i]);
    for (unsigned i = 0; i < 4; i++) {
        Cell from = {i == 2 ? size.rows : 0, i == 3 ? size.cols : 0};
        add_bar((Wall){from, {i ? size.rows : 0, i == 1 ? 0 : size.cols}, BORDER_WEIGHT});
    }
}

static int64_t top_of_row(size_t row)
{
    const Blocks *blocks = &far.overview.blocks;
    return row < blocks->grid.size.rows ? pixel_of(blocks_edge(blocks, row, false), false)
                                        : INT64_MAX;
}

/* Moves to the row of blocks that line `y` is in. */
static void enter_row(int64_t y)
{
    while (top_of_row(far.next_row) <= y)
        far.next_row++;
    int64_t bottom = top_of_row(far.next_row);
    far.near_count = 0;
    for (const Bar *bar = far.bars; bar < far.bars + far.bar_count; bar++)
        if (bar->top < bottom && bar->bottom > y)
            far.near[far.near_count++] = *bar;
}

static void paint_nested(void)
{
    const Blocks *blocks = &far.overview.blocks;
    size_t cols = (size_t)blocks->grid.size.cols;
    int64_t y = (int64_t)far.y;
    if (y < far.next_change)
        return;
    if (top_of_row(far.next_row) <= y)
        enter_row(y);
    far.next_change = top_of_row(far.next_row);
    for (size_t col = 0; col < cols; col++)
        pixels_fill(far.ground, pixel_of(blocks_edge(blocks, col, true), true),
                    pixel_of(blocks_edge(blocks, col + 1, true), true),
                    &palette[blocks->paint[(far.next_row - 1) * cols + col]], 1);
    for (const Bar *bar = far.near; bar < far.near + far.near_count; bar++) {
        if (y < bar->bottom)
            far.next_change = MIN(far.next_change, y < bar->top ? bar->top : bar->bottom);
        if (bar->top <= y && y < bar->bottom)
            pixels_fill(far.ground, bar->left, bar->right, &far.overview.frame->lines->outline,
                        wall_opacity(bar->weight));
    }
}

static void spread_paints(const Paint *restrict paint, uint8_t *restrict rgb)
{
    const size_t *sample_of = far.sample_of;
    /* Four bytes are one move, and the next pixel mends the fourth. */
    for (size_t x = 0, width = far.ground.width; x < width; x++)
        memcpy(rgb + 3 * x, far.pixels[paint[sample_of[x]]], 4);
}

static void paint_samples(uint64_t line)
{
    const Overview *overview = &far.overview;
    size_t start = overview_line(overview, line);
    if (line == far.ground_of)
        return;
    far.ground_of = line;
    if (overview->paint)
        spread_paints(overview->paint + start, far.ground.rgb);
    else if (overview->samples.cols == far.ground.width)
        memcpy(far.ground.rgb, overview->rgb + 3 * start, 3 * far.ground.width);
    else
        for (size_t x = 0; x < far.ground.width; x++)
            memcpy(far.ground.rgb + 3 * x, overview->rgb + 3 * (start + far.sample_of[x]), 3);
}

/* Black on a white band, so that it shows on any colour and across any wall. */
static void paint_hole_ring(HoleRing ring)
{
    const Colour *black = &palette[PAINT_HOLE];
    double band = 1.3 * ring.width, line = ring.width / 2;
    pixels_ring(far.marked, ring.x, ring.y, ring.radius - band, ring.radius + band,
                &palette[PAINT_PAPER]);
    pixels_ring(far.marked, ring.x, ring.y, ring.radius - line, ring.radius + line, black);
    pixels_ring(far.marked, ring.x, ring.y, 0, ring.width, black);
}

static void paint_fresh_dots(void)
{
    for (FreshDot dot = {0}; overview_next_dot(&far.overview, &dot);)
        pixels_ring(far.marked, dot.x, dot.y, 0, dot.radius, &palette[PAINT_FRESH]);
}

/* Returns whether the line has a fault. An average already shows how much is uncovered. */
static bool paint_faults(const uint8_t *marks)
{
    uint8_t faults = overview_faults(&far.overview), any = 0;
    for (size_t i = 0; i < far.overview.samples.cols; i++)
        any |= marks[i] & faults;
    const size_t *sample_of = far.sample_of;
    for (size_t w = 0, x; any && w < words_for(far.marked.width); w++) {
        uint64_t is_fault = 0;
        for (size_t i = MIN(far.marked.width - 64 * w, 64); i-- > 0;)
            is_fault = is_fault << 1 | ((marks[sample_of[64 * w + i]] & faults) != 0);
        far.is_fault[w] = is_fault;
        FOR_EACH_BIT (x, is_fault, w) {
            bool is_bad = marks[sample_of[x]] & HAS_BAD;
            if (is_bad || far.overview.is_nested)
                memcpy(far.marked.rgb + 3 * x, palette[is_bad ? PAINT_BAD : PAINT_UNCOVERED].rgb,
                       3);
        }
    }
    return any;
}

/* Sends a line on with all that is drawn over it. Most lines have nothing, and need no copy. */
static void send_line(uint64_t line)
{
    const Overview *overview = &far.overview;
    HoleRing ring;
    bool has_ring = overview_hole_ring(overview, &ring);
    double reach = ring.radius + 2 * ring.width + 1;
    has_ring &= (double)far.y > ring.y - reach && (double)far.y < ring.y + reach;
    if (!has_ring && !far.has_rings && !overview->frame->steps) {
        far.sink(far.ground.rgb);
        return;
    }
    memcpy(far.marked.rgb, far.ground.rgb, 3 * far.marked.width);
    far.marked.y = far.y;
    paint_fresh_dots();
    if (has_ring)
        paint_hole_ring(ring);
    if (!far.has_rings) {
        far.sink(far.marked.rgb);
        return;
    }
    bool any_fault = paint_faults(overview->marks + overview_line(overview, line));
    rings_add_line(&far.rings, far.marked.rgb, any_fault ? far.is_fault : NULL);
}

/* Sends the lines of pixels that the samples so far decide. */
static void send_lines(void)
{
    const Overview *overview = &far.overview;
    uint64_t height = overview->frame->pixels.rows, line;
    /* Where the samples stream, a fault may be yet to come. */
    if (!far.has_rings &&
        (overview->streams || overview->average.all_marks & overview_faults(overview))) {
        rings_start(&far.rings, overview->frame->pixels, overview_fault_radius(overview), far.sink);
        far.has_rings = true;
    }
    for (; far.y < height && (line = far.y * overview->samples.rows / height) < overview->lines;
         far.y++) {
        if (overview->is_nested)
            paint_nested();
        else
            paint_samples(line);
        send_line(line);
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
    free(far.ground.rgb);
    free(far.marked.rgb);
    free(far.sample_of);
    free(far.near);
    free(far.is_fault);
    free(far.bars);
}

const Raster far_raster = {begin, row, end};
