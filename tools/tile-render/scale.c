#include "scale.h"

enum {
    DEFAULT_CELL = 32,
    DEFAULT_FIT = 4096,
    LEAST_OUTLINED = 4,           /* pixels a cell that leave room for an outline and a mark */
    MOST_OUTLINED = 512 * 512,    /* cells by default; more are a grey mush on any screen */
    LEAST_FAR_VECTOR = 256 * 256, /* cells; an SVG with fewer is small, and can be zoomed */
    LEAST_NESTED = 32,            /* pixels a side */
};

/* side * fit / longest, rounded, and at least 1. The product may not fit in 64 bits. */
static uint64_t shrunk(uint64_t side, uint64_t fit, uint64_t longest)
{
    while (longest > UINT32_MAX) {
        side /= 2;
        longest /= 2;
    }
    return MAX((side * fit + longest / 2) / longest, 1);
}

static bool is_far(const Drawing *drawing, const Frame *frame)
{
    Medium medium = drawing->format->medium;
    uint64_t cells = times(frame->view.size.rows, frame->view.size.cols);
    bool is_small =
        frame->cell < LEAST_OUTLINED || (!drawing->cell && !drawing->fit && cells > MOST_OUTLINED);
    return is_small && (medium == RASTER ||
                        (medium == VECTOR && cells >= LEAST_FAR_VECTOR && !drawing->labels));
}

/* Who asks for both the pixels of a cell and its colour wants to see the cells themselves. */
static bool wants_cells(const Drawing *drawing)
{
    SchemeKind scheme = drawing->scheme;
    return scheme == SCHEME_LABEL ||
           (drawing->cell && scheme && scheme != SCHEME_NEST && scheme != SCHEME_NONE);
}

void scale_frame(const Drawing *drawing, Frame *frame)
{
    Size size = frame->view.size;
    uint64_t longest = MAX(size.rows, size.cols), fit = drawing->fit ? drawing->fit : DEFAULT_FIT;
    frame->cell = drawing->cell  ? drawing->cell
                  : drawing->fit ? fit / longest
                                 : MIN(fit / longest, DEFAULT_CELL);
    if (frame->cell)
        frame->pixels = (Size){times(size.rows, frame->cell), times(size.cols, frame->cell)};
    else
        frame->pixels = (Size){shrunk(size.rows, fit, longest), shrunk(size.cols, fit, longest)};
    frame->is_fitted = drawing->fit;
    frame->is_far = is_far(drawing, frame);
    frame->may_nest = frame->is_far && is_power_square(whole_size(frame->board)) &&
                      !wants_cells(drawing) &&
                      MAX(frame->pixels.rows, frame->pixels.cols) >= LEAST_NESTED;
}
