/* SVG. The document is printed after the last row, from what vector/ has kept. */
#include "../vector/vector.h"
#include "format.h"
#include "tile/parse.h"

enum { MOST_SAMPLES = 256 * 256 }; /* each may be an element, and this keeps the file to a few MB */

static const Frame *frame;
static SchemeKind kind;
static Canvas canvas;
static Overview overview;

static bool begin(const Frame *started, const Scheme *scheme, Error *error)
{
    frame = started;
    kind = scheme->kind;
    if (frame->is_far)
        overview = overview_for(frame, scheme, MOST_SAMPLES, false);
    return frame->is_far || check_held(frame->view.size, error);
}

static void row(const PaintedRow *painted)
{
    if (frame->is_far)
        overview_add(&overview, painted);
    else
        canvas_add(&canvas, painted, frame->labels);
}

static void end(Error *error)
{
    if (frame->is_far) {
        overview_finish(&overview);
        if (!error->status)
            svg_print_far(&overview);
        overview_free(&overview);
    } else {
        if (!error->status)
            svg_print_closeup(frame, &canvas, kind);
        canvas_free(&canvas);
    }
}

const Format svg_format = {.name = "svg",
                           .medium = VECTOR,
                           .holds_one = true,
                           .begin = begin,
                           .draw_row = row,
                           .end = end};
