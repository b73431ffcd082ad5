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
    *rings = (Rings){sink, width, words_for(width), .radius = (size_t)MIN(radius, pixels.rows - 1)};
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

/* The pixels of a line that have a bad one within `reach`, both down and across. */
static void find_near(const Rings *rings, uint64_t line, size_t reach, uint64_t *restrict near)
{
    size_t words = rings->words;
    memset(near, 0, words * sizeof *near);
    for (uint64_t y = line - MIN(line, reach); y < MIN(line + reach + 1, rings->lines); y++) {
        const uint64_t *bad = rings->bad + slot_of(rings, y) * words;
        for (size_t w = 0; w < words; w++)
            near[w] |= bad[w];
    }
    for (size_t done = 0, by; done < reach; done += by) {
        by = MIN(MIN(done + 1, reach - done), 63);
        widen(near, words, (unsigned)by);
    }
}

static void send_line(const Rings *rings, uint64_t line)
{
    uint8_t *pixels = rings->pixels + 3 * slot_of(rings, line) * rings->width;
    if (line < rings->calm_from && rings->radius) {
        find_near(rings, line, rings->radius, rings->outer);
        find_near(rings, line, 3 * rings->radius / 4, rings->inner);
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
