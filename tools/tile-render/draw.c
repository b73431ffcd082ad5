#include "draw.h"

#include "base/memory.h"
#include "caption.h"
#include "core/sweep.h"
#include "raster.h"

enum { DEFAULT_CELL = 32, DEFAULT_FIT = 4096, MOST_MISSING = 1 << 20 };

static uint64_t times(uint64_t a, uint64_t b)
{
    return b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

/* side * fit / longest, rounded, and at least 1. The product may not fit in 64 bits. */
static uint64_t shrunk(uint64_t side, uint64_t fit, uint64_t longest)
{
    while (longest > UINT32_MAX) {
        side /= 2;
        longest /= 2;
    }
    return MAX((side * fit + longest / 2) / longest, 1);
}

static void set_scale(const Drawing *drawing, Frame *frame)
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
}

static size_t widest_label(const HeldBoard *held, Window view)
{
    size_t widest = 1;
    for (uint64_t row = 0; held && held->labels && row < view.size.rows; row++)
        for (uint64_t col = 0; col < view.size.cols; col++) {
            size_t cell = (size_t)((view.at.row + row) * held->cols + view.at.col + col);
            size_t width =
                held->cells[cell] & CELL_COVERED ? caption_of(held->labels[cell]).width : 0;
            widest = MAX(widest, width);
        }
    return widest;
}

static Window own_view(const Frame *frame)
{
    Cell origin = reader_board(frame->reader)->at;
    return (Window){{frame->view.at.row - origin.row, frame->view.at.col - origin.col},
                    frame->view.size};
}

static bool make_frame(const Drawing *drawing, Reader *reader, Frame *frame)
{
    const Board *board = reader_board(reader);
    *frame = (Frame){reader, {board->at, board->size}, drawing->labels, .axes = drawing->axes};
    if (drawing->has_window)
        frame->view = drawing->window;
    unsigned base = reader_options(reader)->base;
    if (!window_fits(own_view(frame), board->size))
        return fail(reader_error(reader), board->line,
                    "the " SIZE_FORMAT " window at " CELL_FORMAT
                    " does not fit in this board, which is " SIZE_FORMAT " from " CELL_FORMAT,
                    SIZE_ARGS(frame->view.size), CELL_ARGS(frame->view.at, base),
                    SIZE_ARGS(board->size), CELL_ARGS(board->at, base));
    set_scale(drawing, frame);
    if (frame->labels)
        frame->label_width = widest_label(reader_held(reader), own_view(frame));
    return true;
}

/* With many cells in a pixel, distinct colours blur into one, while orientations show a pattern. */
static const Scheme *scheme_for(const Drawing *drawing, const Frame *frame)
{
    if (drawing->format->medium == CONVERSION)
        return &canonical_scheme;
    bool averaged = drawing->format->medium == RASTER && !frame->cell;
    return drawing->scheme ? drawing->scheme : scheme_named(averaged ? "orientation" : "distinct");
}

static void draw_row(const Drawing *drawing, Stripper *stripper, const Row *row)
{
    if (row->index - stripper->view.at.row < stripper->view.size.rows) {
        Strip strip = strip_of(stripper, row);
        drawing->format->row(&strip);
    }
}

/*
 * A picture's size is promised at its start, so the rows of a board cut short are
 * drawn uncovered.
 */
static void draw_missing_rows(const Drawing *drawing, Stripper *stripper, uint64_t first,
                              Error *error)
{
    Window view = stripper->view;
    uint64_t end = view.at.row + view.size.rows;
    first = MAX(first, view.at.row);
    if (first >= end || error->status || drawing->format->medium == CONVERSION)
        return;
    if (end - first > first - view.at.row && times(end - first, view.size.cols) > MOST_MISSING) {
        fail_as(error, STATUS_NO, "too much of the board is missing to draw it");
        return;
    }
    Row blank;
    row_init(&blank, (size_t)stripper->board->size.cols);
    blank.above = blank.below = &blank;
    for (blank.index = first; blank.index < end; blank.index++)
        draw_row(drawing, stripper, &blank);
    row_free(&blank);
}

/* The rows come from `sweep`, or from the reader if that is NULL. */
static void draw_frame(Drawing *drawing, Reader *reader, Frame *frame, Sweep *sweep)
{
    const Format *format = drawing->format;
    Error *error = reader_error(reader);
    frame->follows_another = drawing->frames;
    if (drawing->frames && format->holds_one) {
        fail(error, reader_board(reader)->line,
             "-f %s holds one board, and this is a second; --last picks the last", format->name);
        return;
    }
    /* Nothing is drawn until a row has come, so a header alone cannot ask for much. */
    const Row *row = sweep ? sweep_next(sweep) : reader_next_row(reader);
    if (!row && !error->status)
        fail_as(error, STATUS_NO, "the board has no row to draw");
    if (!row || !format->begin(frame, error))
        return;
    Stripper stripper = {reader_board(reader), &reader_options(reader)->expected,
                         scheme_for(drawing, frame), .view = own_view(frame)};
    stripper_start(&stripper, format->medium != RASTER || frame->cell >= LEAST_OUTLINED);
    uint64_t rows = 0;
    for (; row; row = sweep ? sweep_next(sweep) : reader_next_row(reader), rows++)
        draw_row(drawing, &stripper, row);
    draw_missing_rows(drawing, &stripper, rows, error);
    format->end(error);
    stripper_free(&stripper);
    drawing->frames += !error->status;
    cli_flush();
}

static bool check_steps(const Drawing *drawing, const Frame *frame, uint32_t last, Error *error)
{
    if (drawing->one_step)
        return drawing->step <= last ||
               fail(error, 0, "--step %" PRIu64 " is past this board's last step, %" PRIu32,
                    drawing->step, last);
    bool raster = drawing->format->medium == RASTER;
    Size size = raster ? frame->pixels : frame->view.size;
    uint64_t bytes = times(times(size.rows, size.cols), (raster ? 3 : 8) * ((uint64_t)last + 1));
    return drawing->cell || drawing->fit || bytes <= 1 << 30 ||
           fail(error, 0,
                "%" PRIu32
                " frames would be %.1f GiB; give --cell or --fit to go ahead, or --step N for one",
                last + 1, (double)bytes / (1 << 30));
}

static void draw_steps(Drawing *drawing, Reader *reader, Frame *frame)
{
    Error *error = reader_error(reader);
    Steps steps;
    Sweep sweep = {0};
    steps_start(&steps, reader, drawing->pace);
    check_steps(drawing, frame, steps.last, error);
    uint64_t last = drawing->one_step ? drawing->step : steps.last;
    for (uint64_t step = drawing->step; step <= last && !error->status; step++) {
        Source *source = held_source(steps_show(&steps, (uint32_t)step), reader_input(reader));
        sweep_start(&sweep, source);
        draw_frame(drawing, reader, frame, &sweep);
        source->close(source);
    }
    sweep_free(&sweep);
    steps_free(&steps);
}

void draw_board(Drawing *drawing, Reader *reader)
{
    Frame frame;
    if (!make_frame(drawing, reader, &frame))
        return;
    if (drawing->stepped)
        draw_steps(drawing, reader, &frame);
    else
        draw_frame(drawing, reader, &frame, NULL);
}
