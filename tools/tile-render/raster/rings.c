#include "rings.h"

#include <stdlib.h>

#include "tile/base/bits.h"
#include "tile/base/memory.h"

static size_t kept_lines(const Rings *rings)
{
    return 2 * rings->radius + 1;
}

void rings_start(Rings *rings, Size pixels, size_t radius, LineSink *sink)
{
    size_t width = (size_t)pixels.cols;
    *rings = (Rings){.sink = sink,
                     .width = width,
                     .words = words_for(width),
                     .radius = (size_t)MIN(radius, pixels.rows - 1)};
    rings->pixels = allocate(kept_lines(rings) * width, 3);
    rings->bad = allocate(kept_lines(rings) * rings->words, sizeof(uint64_t));
    rings->outer = allocate(rings->words, sizeof(uint64_t));
    rings->inner = allocate(rings->words, sizeof(uint64_t));
}

static size_t slot_of(const Rings *rings, uint64_t line)
{
    return (size_t)(line % kept_lines(rings));
}

/* Sets each bit that is `by` places to either side of a set one; `by` is from 1 to 63. */
static void widen(uint64_t *plane, size_t words, unsigned by)
{
    for (size_t w = 0; w < words; w++)
        plane[w] |= plane[w] >> by | (w + 1 < words ? plane[w + 1] << (64 - by) : 0);
    for (size_t w = words; w-- > 0;)
        plane[w] |= plane[w] << by | (w ? plane[w - 1] >> (64 - by) : 0);
}

/* Adds the bad pixels of the lines from `first` up to `end`, as far as there are such lines. */
static void add_lines(const Rings *rings, uint64_t first, uint64_t end, uint64_t *restrict plane)
{
    size_t words = rings->words, slot = slot_of(rings, first);
    for (uint64_t y = first; y < MIN(end, rings->lines); y++) {
        const uint64_t *bad = rings->bad + slot * words;
        for (size_t w = 0; w < words; w++)
            plane[w] |= bad[w];
        slot = slot + 1 < kept_lines(rings) ? slot + 1 : 0;
    }
}

/* Sets each bit that is within `reach` of a set one. */
static void widen_to(uint64_t *plane, size_t words, size_t reach)
{
    for (size_t done = 0, by; done < reach; done += by) {
        by = MIN(MIN(done + 1, reach - done), 63);
        widen(plane, words, (unsigned)by);
    }
}

/* The two areas on one line: first down, where the outer takes in the inner, and then across. */
static void find_areas(const Rings *rings, uint64_t line)
{
    size_t outer = rings->radius, inner = 3 * outer / 4, bytes = rings->words * sizeof(uint64_t);
    uint64_t inner_top = line - MIN(line, inner), inner_end = line + inner + 1;
    memset(rings->inner, 0, bytes);
    add_lines(rings, inner_top, inner_end, rings->inner);
    memcpy(rings->outer, rings->inner, bytes);
    add_lines(rings, line - MIN(line, outer), inner_top, rings->outer);
    add_lines(rings, inner_end, line + outer + 1, rings->outer);
    widen_to(rings->inner, rings->words, inner);
    widen_to(rings->outer, rings->words, outer);
}

static void send_line(const Rings *rings, uint64_t line)
{
    uint8_t *pixels = rings->pixels + 3 * slot_of(rings, line) * rings->width;
    if (line < rings->calm_from && rings->radius) {
        find_areas(rings, line);
        for (size_t w = 0, x; w < rings->words; w++)
            FOR_EACH_BIT (x, rings->outer[w] & ~rings->inner[w] & word_mask(rings->width, w), w)
                memcpy(pixels + 3 * x, palette[PAINT_BAD].rgb, 3);
    }
    rings->sink(pixels);
}

void rings_add_line(Rings *rings, const uint8_t *pixels, const uint64_t *bad)
{
    size_t slot = slot_of(rings, rings->lines++), bytes = rings->words * sizeof *bad;
    memcpy(rings->pixels + 3 * slot * rings->width, pixels, 3 * rings->width);
    if (bad) {
        memcpy(rings->bad + slot * rings->words, bad, bytes);
        rings->calm_from = rings->lines + rings->radius;
    } else {
        memset(rings->bad + slot * rings->words, 0, bytes);
    }
    if (rings->lines > rings->radius)
        send_line(rings, rings->lines - 1 - rings->radius);
}

void rings_finish(Rings *rings)
{
    for (uint64_t line = rings->lines - MIN(rings->lines, rings->radius); line < rings->lines;
         line++)
        send_line(rings, line);
    free(rings->pixels);
    free(rings->bad);
    free(rings->outer);
    free(rings->inner);
}
