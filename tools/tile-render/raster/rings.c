#include "rings.h"

#include <stdlib.h>

#include "tile/base/memory.h"

enum { FAR = UINT8_MAX };

static size_t kept_lines(const Rings *rings)
{
    return 2 * rings->radius + 1;
}

void rings_start(Rings *rings, Size pixels, size_t radius, LineSink *sink)
{
    size_t width = (size_t)pixels.cols;
    *rings = (Rings){.sink = sink, .width = width, .radius = (size_t)MIN(radius, pixels.rows - 1)};
    rings->pixels = allocate(kept_lines(rings) * width, 3);
    rings->bad = allocate(kept_lines(rings) * width, sizeof(bool));
    rings->upright = allocate(width, 1);
    rings->distance = allocate(width, 1);
}

static size_t start_of(const Rings *rings, uint64_t line)
{
    return (size_t)(line % kept_lines(rings)) * rings->width;
}

static void measure(const Rings *rings, uint64_t line)
{
    size_t radius = rings->radius, width = rings->width;
    uint8_t *upright = memset(rings->upright, FAR, width),
            *distance = memset(rings->distance, FAR, width);
    for (uint64_t y = line - MIN(line, radius); y < MIN(line + radius + 1, rings->lines); y++) {
        const bool *bad = rings->bad + start_of(rings, y);
        uint8_t away = (uint8_t)(MAX(y, line) - MIN(y, line));
        for (size_t x = 0; x < width; x++)
            upright[x] = bad[x] && away < upright[x] ? away : upright[x];
    }
    for (size_t x = 0; x < width; x++)
        for (size_t to = x - MIN(x, radius); upright[x] != FAR && to < MIN(x + radius + 1, width);
             to++) {
            size_t across = MAX(x, to) - MIN(x, to);
            distance[to] = (uint8_t)MIN(distance[to], MAX(across, upright[x]));
        }
}

static void send_line(const Rings *rings, uint64_t line)
{
    uint8_t *pixels = rings->pixels + 3 * start_of(rings, line);
    if (line < rings->calm_from && rings->radius) {
        measure(rings, line);
        for (size_t x = 0; x < rings->width; x++)
            if (rings->distance[x] <= rings->radius && 4u * rings->distance[x] > 3 * rings->radius)
                memcpy(pixels + 3 * x, palette[PAINT_BAD].rgb, 3);
    }
    rings->sink(pixels);
}

void rings_add_line(Rings *rings, const uint8_t *pixels, const bool *bad)
{
    size_t start = start_of(rings, rings->lines++);
    memcpy(rings->pixels + 3 * start, pixels, 3 * rings->width);
    if (bad) {
        memcpy(rings->bad + start, bad, rings->width);
        rings->calm_from = rings->lines + rings->radius;
    } else {
        memset(rings->bad + start, false, rings->width);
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
    free(rings->upright);
    free(rings->distance);
}
