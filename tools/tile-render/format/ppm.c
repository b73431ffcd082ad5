/* Netpbm's PPM: raw (P6), which may hold many images, and plain (P3), which holds one. */
#include "../raster/raster.h"
#include "cli/batch.h"
#include "format.h"
#include "tile/base/digits.h"

enum {
    PIXEL_TEXT = 12,   /* characters, at most */
    PIXELS_A_LINE = 5, /* since P3 allows 70 characters on a line */
};

static struct {
    const Raster *raster;
    size_t width;
    Buffer previous, text; /* the latest line of a plain picture, and how it was written */
} ppm;

static void write_raw(const uint8_t *pixels)
{
    batch_append(pixels, 3 * ppm.width);
}

static void spell_line(const uint8_t *pixel)
{
    ppm.text.length = 0;
    char *to = buffer_space(&ppm.text, PIXEL_TEXT * ppm.width + NUMBER_SPACE);
    for (size_t left = ppm.width, pixels; left; left -= pixels) {
        pixels = MIN(left, PIXELS_A_LINE);
        for (size_t i = 0; i < 3 * pixels; i++) {
            to = put_first_group(to, *pixel++);
            *to++ = ' ';
        }
        to[-1] = '\n';
    }
    ppm.text.length = (size_t)(to - ppm.text.at);
}

/* Most lines of pixels are the same as the one above. */
static void write_plain(const uint8_t *pixels)
{
    Span line = {(const char *)pixels, 3 * ppm.width};
    if (!span_equal(line, buffer_span(&ppm.previous))) {
        spell_line(pixels);
        ppm.previous.length = 0;
        buffer_append(&ppm.previous, line);
    }
    batch_append(ppm.text.at, ppm.text.length);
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
}

const Format ppm_format = {.name = "ppm",
                           .medium = RASTER,
                           .binary = true,
                           .begin = begin_raw,
                           .draw_row = row,
                           .end = end};
const Format plain_ppm_format = {.name = "ppm-plain",
                                 .medium = RASTER,
                                 .holds_one = true,
                                 .begin = begin_plain,
                                 .draw_row = row,
                                 .end = end};
