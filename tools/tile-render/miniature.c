/*
 * Cells too small for outlines, down to many in a pixel, which is then their average. A pixel with
 * a bad cell in it is red all the same, and gets a ring so that it can be found.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "raster.h"
#include "rings.h"

/* Red, green and blue are summed side by side in one word, so many cells at a time. */
enum { LANE = 21, MOST_AT_ONCE = 1 << (LANE - 8) };

/* Deals `cells` out to `pixels` as evenly as can be, with no product that could overflow. */
typedef struct {
    uint64_t each, extra, pixels, debt;
} Dealer;

static struct {
    size_t zoom, width; /* pixels a cell, at least 1; pixels before zooming */
    uint64_t colour[INKS];
    size_t *edge; /* the first cell of each pixel */
    uint64_t (*sum)[3];
    uint8_t *line;
    bool *bad, any_bad;
    Dealer rows;
    uint64_t rows_wanted, rows_summed;
    Rings rings;
} mini;

static Dealer dealer(uint64_t cells, uint64_t pixels)
{
    return (Dealer){cells / pixels, cells % pixels, pixels, 0};
}

static uint64_t deal(Dealer *dealer)
{
    dealer->debt += dealer->extra;
    bool one_more = dealer->debt >= dealer->pixels;
    dealer->debt -= one_more ? dealer->pixels : 0;
    return dealer->each + one_more;
}

static void begin(const Frame *frame, LineSink *sink)
{
    mini.zoom = (size_t)MAX(frame->cell, 1);
    mini.width = (size_t)frame->pixels.cols / mini.zoom;
    for (size_t ink = 0; ink < INKS; ink++) {
        const uint8_t *rgb = palette[ink].rgb;
        mini.colour[ink] = rgb[0] | (uint64_t)rgb[1] << LANE | (uint64_t)rgb[2] << 2 * LANE;
    }
    Dealer cols = dealer(frame->view.size.cols, mini.width);
    mini.edge = allocate(mini.width + 1, sizeof *mini.edge);
    for (size_t x = 0; x < mini.width; x++)
        mini.edge[x + 1] = mini.edge[x] + (size_t)deal(&cols);
    mini.sum = allocate(mini.width, sizeof *mini.sum);
    mini.line = allocate(mini.width * mini.zoom, 3);
    mini.bad = allocate(mini.width * mini.zoom, sizeof *mini.bad);
    mini.rows = dealer(frame->view.size.rows, frame->pixels.rows / mini.zoom);
    mini.rows_wanted = deal(&mini.rows);
    mini.rows_summed = 0;
    mini.any_bad = false;
    rings_start(&mini.rings, frame->pixels, sink);
}

static void end(void)
{
    rings_finish(&mini.rings);
    free(mini.edge);
    free(mini.sum);
    free(mini.line);
    free(mini.bad);
}

static uint64_t sum_of(const Ink *ink, size_t count)
{
    const uint64_t *colour = mini.colour;
    uint64_t sum = 0;
    for (; count >= 4; count -= 4, ink += 4)
        sum += (colour[ink[0]] + colour[ink[1]]) + (colour[ink[2]] + colour[ink[3]]);
    for (; count; count--)
        sum += colour[*ink++];
    return sum;
}

static void add_strip(const Strip *strip)
{
    for (size_t x = 0; x < mini.width; x++)
        for (size_t col = mini.edge[x], end = mini.edge[x + 1]; col < end; col += MOST_AT_ONCE) {
            uint64_t sum = sum_of(strip->ink + col, MIN(end - col, MOST_AT_ONCE));
            for (unsigned i = 0; i < 3; i++)
                mini.sum[x][i] += sum >> i * LANE & ((1 << LANE) - 1);
        }
    for (size_t x = 0; strip->any_bad && x < mini.width; x++)
        if (memchr(strip->ink + mini.edge[x], INK_BAD, mini.edge[x + 1] - mini.edge[x]))
            memset(mini.bad + x * mini.zoom, true, mini.zoom);
    mini.any_bad |= strip->any_bad;
}

static void finish_line(void)
{
    uint8_t *pixel = mini.line;
    for (size_t x = 0; x < mini.width; x++) {
        uint64_t cells = (mini.edge[x + 1] - mini.edge[x]) * mini.rows_summed;
        for (size_t copy = 0; copy < mini.zoom; copy++)
            for (unsigned i = 0; i < 3; i++)
                *pixel++ = mini.bad[x * mini.zoom]
                               ? palette[INK_BAD].rgb[i]
                               : (uint8_t)((mini.sum[x][i] + cells / 2) / cells);
    }
    for (size_t copy = 0; copy < mini.zoom; copy++)
        rings_add_line(&mini.rings, mini.line, mini.any_bad ? mini.bad : NULL);
    memset(mini.sum, 0, mini.width * sizeof *mini.sum);
    memset(mini.bad, false, mini.width * mini.zoom);
    mini.any_bad = false;
}

static void row(const Strip *strip)
{
    add_strip(strip);
    if (++mini.rows_summed < mini.rows_wanted)
        return;
    finish_line();
    mini.rows_wanted = deal(&mini.rows);
    mini.rows_summed = 0;
}

const Raster miniature_raster = {begin, row, end};
