#include "draw.h"

#include <stdlib.h>

#include "caption.h"
#include "cli/batch.h"
#include "output.h"
#include "scale.h"

enum {
    MOST_MISSING = 1 << 20,  /* cells that are drawn for rows that never came */
    MOST_SURVEYED = 1 << 22, /* cells of a board that is held to find its outside and its order */
};

static uint64_t frames_drawn;

/* One board on its way to the format. */
typedef struct {
    const Drawing *drawing;
    Frame frame;
    Scheme scheme;
    Error *error;
} Work;

void draw_prepare(const Drawing *drawing, ReadOptions *options)
{
    Medium medium = drawing->format->medium;
    bool is_picture = medium == RASTER || medium == VECTOR;
    options->hold = drawing->stepped || !turn_is_none(drawing->turn) ? HOLD_ALL : HOLD_GRIDS;
    options->hold_up_to = is_picture || drawing->labels ? MOST_SURVEYED : 0;
    /* Close up, nest needs the hole before the first row is drawn. From afar it does not. */
    bool may_be_close =
        medium == TEXT || drawing->cell || drawing->has_window || drawing->fit > 8192;
    if (drawing->scheme == SCHEME_NEST && may_be_close)
        options->hold_up_to = MAX_HELD;
    options->labels = drawing->labels || drawing->scheme == SCHEME_LABEL;
    options->patient = medium == CONVERSION;
}

static size_t widest_label(const HeldBoard *held, Window view)
{
    size_t widest = 1;
    for (uint64_t row = view.at.row;
         held && held->labels && row < MIN(view.at.row + view.size.rows, held->rows); row++)
        for (uint64_t col = view.at.col; col < view.at.col + view.size.cols; col++) {
            size_t cell = (size_t)(row * held->cols + col);
            if (held->cells[cell] & CELL_COVERED)
                widest = MAX(widest, caption_width(held->labels[cell]));
        }
    return widest;
}

static bool set_view(Work *work)
{
    Frame *frame = &work->frame;
    const Board *board = frame->board;
    unsigned base = reader_options(frame->reader)->base;
    frame->view =
        work->drawing->has_window ? work->drawing->window : (Window){board->at, board->size};
    if (!window_fits(frame_own_view(frame), board->size))
        return fail(work->error, board->line,
                    "the " SIZE_FORMAT " window at " CELL_FORMAT
                    " does not fit in this board, which is " SIZE_FORMAT " from " CELL_FORMAT,
                    SIZE_ARGS(frame->view.size), CELL_ARGS(frame->view.at, base),
                    SIZE_ARGS(board->size), CELL_ARGS(board->at, base));
    scale_frame(work->drawing, frame);
    if (frame->labels)
        frame->label_width = widest_label(frame->held, frame_own_view(frame));
    return true;
}

/*
 * The scheme for the cells. From afar, distinct colours blur into one, while
 * orientations show a pattern.
 */
static Scheme scheme_for(const Work *work, const Scene *scene)
{
    const Frame *frame = &work->frame;
    SchemeKind kind = frame->asked;
    if (frame->is_far &&
        (kind == SCHEME_NEST || kind == SCHEME_NONE || (!kind && !work->drawing->cell)))
        return (Scheme){.kind = SCHEME_ORIENTATION};
    if (kind == SCHEME_NEST && scene && scene->holes == 1 && window_has(frame->view, scene->hole))
        return scheme_round(scene->hole, whole_size(frame->board));
    kind = kind == SCHEME_NEST ? SCHEME_LEVEL : kind ? kind : SCHEME_DISTINCT;
    return (Scheme){kind, .is_shaded = work->drawing->stepped};
}

static void give_row(const Format *format, Painter *painter, const Row *row)
{
    if (row->index - painter->view.at.row >= painter->view.size.rows)
        return;
    if (format->convert_row) {
        format->convert_row(row);
    } else {
        PaintedRow painted = paint_row(painter, row);
        format->draw_row(&painted);
    }
}

/*
 * A picture's size is promised at its start, so the rows of a board cut short are
 * drawn uncovered.
 */
static void give_missing_rows(const Work *work, Painter *painter, uint64_t first)
{
    Window view = painter->view;
    uint64_t end = view.at.row + view.size.rows;
    first = MAX(first, view.at.row);
    if (first >= end || work->error->status || work->drawing->format->medium == CONVERSION)
        return;
    if (end - first > first - view.at.row && times(end - first, view.size.cols) > MOST_MISSING) {
        fail_as(work->error, STATUS_NO, "too much of the board is missing to draw it");
        return;
    }
    Row blank;
    row_init(&blank, (size_t)work->frame.board->size.cols);
    blank.above = blank.below = &blank;
    for (blank.index = first; blank.index < end; blank.index++)
        give_row(work->drawing->format, painter, &blank);
    row_free(&blank);
}

static bool make_way_for_frame(Work *work)
{
    const Format *format = work->drawing->format;
    work->frame.follows_another = frames_drawn && !work->drawing->separate;
    if (work->frame.follows_another && format->holds_one)
        return fail(work->error, work->frame.board->line,
                    "-f %s holds one board, and this is a second; --last picks the last, and "
                    "--separate with -o writes a file for each",
                    format->name);
    if (frames_drawn && work->drawing->separate)
        output_next_frame();
    return true;
}

/* The rows come from `sweep`, or from the reader if that is NULL. */
static void draw_frame(Work *work, Sweep *sweep)
{
    const Format *format = work->drawing->format;
    Reader *reader = work->frame.reader;
    if (!make_way_for_frame(work))
        return;
    /* Nothing is drawn until a row has come, so a header alone cannot ask for much. */
    const Row *row = sweep ? sweep_next(sweep) : reader_next_row(reader);
    if (!row && !work->error->status)
        fail_as(work->error, STATUS_NO, "the board has no row to draw");
    if (!row || !format->begin(&work->frame, &work->scheme, work->error))
        return;
    static Painter painter;
    painter_start(&painter, &work->frame, format->has_no_colours ? NULL : &work->scheme);
    uint64_t rows = 0;
    for (; row; row = sweep ? sweep_next(sweep) : reader_next_row(reader), rows++)
        give_row(format, &painter, row);
    give_missing_rows(work, &painter, rows);
    if (format->end)
        format->end(work->error);
    batch_drain();
    frames_drawn += !work->error->status;
}

static void draw_held(Work *work, const HeldBoard *held)
{
    Replay replay = {0};
    work->frame.held = held;
    draw_frame(work, held_replay(held, &replay));
    sweep_free(&replay.sweep);
}

static bool check_steps(const Work *work, const Steps *steps)
{
    const Drawing *drawing = work->drawing;
    const Frame *frame = &work->frame;
    if (drawing->one_step)
        return drawing->step <= steps->last ||
               fail(work->error, 0, "--step %" PRIu64 " is past this board's last step, %" PRIu32,
                    drawing->step, steps->last);
    if (frame->is_animated)
        return !frame->is_far ||
               (frame->may_nest && steps->is_recursive && steps->pace == BY_LEVEL) ||
               fail(work->error, 0,
                    "from afar, only the recursion's levels can be animated; give --window or "
                    "--cell");
    bool raster = drawing->format->medium == RASTER;
    Size size = raster ? frame->pixels : frame->view.size;
    uint64_t bytes =
        times(times(size.rows, size.cols), (raster ? 3 : 8) * ((uint64_t)steps->last + 1));
    return drawing->cell || drawing->fit || bytes <= 1 << 30 ||
           fail(work->error, 0,
                "%" PRIu32
                " frames would be %.1f GiB; give --cell or --fit to go ahead, or --step N for one",
                steps->last + 1, (double)bytes / (1 << 30));
}

static void draw_steps(Work *work, const Scene *scene)
{
    const Drawing *drawing = work->drawing;
    Frame *frame = &work->frame;
    Steps steps = steps_of(scene, drawing->pace);
    frame->steps = &steps;
    frame->is_animated =
        drawing->format->medium == VECTOR && !drawing->one_step && !drawing->separate;
    check_steps(work, &steps);
    uint64_t last = drawing->one_step ? drawing->step : steps.last;
    for (uint64_t step = frame->is_animated ? last : drawing->step;
         step <= last && !work->error->status; step++) {
        frame->step = (uint32_t)step;
        frame->is_unfinished = step < steps.last || !scene->has_pieces;
        draw_held(work, steps_show(&steps, frame->step));
    }
    frame->steps = NULL;
    steps_free(&steps);
}

static void draw_scene(Work *work)
{
    const Drawing *drawing = work->drawing;
    Medium medium = drawing->format->medium;
    Scene scene = scene_of(work->frame.reader,
                           drawing->stepped || reader_options(work->frame.reader)->labels);
    if (!turn_is_none(drawing->turn) && !work->error->status)
        scene_turn(&scene, drawing->turn, work->error);
    if (medium == RASTER || medium == VECTOR)
        scene_mark_outside(&scene);
    if (drawing->labels && drawing->scheme != SCHEME_LABEL)
        scene_number_tiles(&scene);
    work->frame.board = &scene.held->board;
    work->frame.held = scene.held;
    work->frame.is_unfinished = !scene.has_pieces;
    if (!work->error->status && set_view(work)) {
        work->scheme = scheme_for(work, &scene);
        if (drawing->stepped)
            draw_steps(work, &scene);
        else
            draw_held(work, scene.held);
    }
    free(scene.tiles.at);
}

void draw_board(const Drawing *drawing, Reader *reader)
{
    Work work = {drawing, .error = reader_error(reader)};
    work.frame = (Frame){.reader = reader,
                         .board = reader_board(reader),
                         .asked = drawing->scheme,
                         .lines = drawing->scheme == SCHEME_NONE ? &print_lines : &screen_lines,
                         .labels = drawing->labels,
                         .axes = drawing->axes};
    if (reader_held(reader)) {
        draw_scene(&work);
    } else if (set_view(&work)) {
        work.scheme = scheme_for(&work, NULL);
        draw_frame(&work, NULL);
    }
}
