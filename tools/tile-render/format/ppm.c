/* Netpbm's PPM: raw (P6), which may hold many images, and plain (P3), which holds one. */
#include <stdlib.h>

#include "../raster/raster.h"
#include "format.h"

enum {
    /* Half a pipe on Linux, so that the reader empties it while the next lines are drawn. */
    BATCH = 32 << 10,
    PIXELS_A_LINE = 5, /* of 12 characters each; P3 allows 70 */
};

static struct {
    const Raster *raster;
    size_t width;
    uint8_t *batch;
    size_t used;
} ppm;

static void drain(void)
{
    cli_write(ppm.batch, ppm.used);
    ppm.used = 0;
}

static void write_raw(const uint8_t *pixels)
{
    memcpy(ppm.batch + ppm.used, pixels, 3 * ppm.width);
    ppm.used += 3 * ppm.width;
    if (ppm.used >= BATCH)
        drain();
}

static void write_plain(const uint8_t *pixel)
{
    for (size_t x = 1; x <= ppm.width; x++, pixel += 3)
        printf("%d %d %d%c", pixel[0], pixel[1], pixel[2],
               x % PIXELS_A_LINE && x < ppm.width ? ' ' : '\n');
    cli_check_output();
}

static bool begin(const Frame *frame, const Scheme *scheme, int magic, LineSink *sink, Error *error)
{
    if (frame->pixels.cols > MAX_COLS || frame->pixels.rows > INT32_MAX)
        return fail(error, 0,
                    "the picture would be over 2^24 pixels wide or 2^31 high; use a smaller "
                    "--cell, or --fit");
    printf("P%d\n%" PRIu64 " %" PRIu64 "\n255\n", magic, frame->pixels.cols, frame->pixels.rows);
    ppm.raster = frame->is_far ? &far_raster : &closeup_raster;
    ppm.width = (size_t)frame->pixels.cols;
    ppm.batch = allocate(BATCH + 3 * ppm.width, 1);
    ppm.raster->begin(frame, scheme, sink);
    return true;
}

static bool begin_raw(const Frame *frame, const Scheme *scheme, Error *error)
{
    return begin(frame, scheme, 6, write_raw, error);
}

static bool begin_plain(const Frame *frame, const Scheme *scheme, Error *error)
{
    return begin(frame, scheme, 3, write_plain, error);
}

static void row(const PaintedRow *painted)
{
    ppm.raster->row(painted);
}

static void end(Error *error)
{
    ppm.raster->end(!error->status);
    drain();
    free(ppm.batch);
}

const Format ppm_format = {"ppm", RASTER, .binary = true, begin_raw, row, .end = end};
const Format plain_ppm_format = {"ppm-plain",          RASTER, .holds_one = true,
                                 .begin = begin_plain, row,    .end = end};
