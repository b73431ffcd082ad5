/* Close up, with a path for each piece. From the back: grid, cuts, holes, pieces, marks, labels. */
#include <stdlib.h>

#include "../caption.h"
#include "document.h"
#include "vector.h"

static const Frame *frame;
static const Canvas *canvas;
static const HeldBoard *held; /* the canvas's */
static Buffer path;           /* of one piece */

/* The cells of pieces, in the order in which they appear: the step above, the cell below. */
static uint64_t *order;
static size_t ordered;

static int compare(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void order_cells(void)
{
    order = allocate(held_area(held), sizeof *order);
    ordered = 0;
    for (size_t cell = 0; cell < held_area(held); cell++)
        if (is_piece(canvas->paint[cell]))
            order[ordered++] =
                cell |
                (uint64_t)(frame->steps ? frame_step_of(frame, cell / held->cols, cell % held->cols)
                                        : 0)
                    << 32;
    if (frame->steps)
        qsort(order, ordered, sizeof *order, compare);
}

/* Returns cell number `i` of the order, once the group for its step is open. */
static size_t show_cell(size_t i)
{
    svg_show_from(frame, (uint32_t)(order[i] >> 32));
    return (uint32_t)order[i];
}

static void begin_lines(const Colour *colour, double width, const char *more)
{
    svg_tag("g", NULL, colour->rgb);
    printf(" stroke-width=\"%g\" %s>\n", width, more);
}

static void end_group(void)
{
    svg_show_from(frame, 0);
    puts("</g>");
}

static void print_segment(size_t x1, size_t y1, size_t x2, size_t y2)
{
    printf("<line x1=\"%zu\" y1=\"%zu\" x2=\"%zu\" y2=\"%zu\"/>\n", x1, y1, x2, y2);
}

static bool has_paint(Paint paint)
{
    return memchr(canvas->paint, paint, held_area(held));
}

static bool next_run(Stretch *run, Paint paint)
{
    while (next_stretch(run, canvas->paint, (Size){held->rows, held->cols}, 1, UINT8_MAX))
        if (canvas->paint[run->first] == paint)
            return true;
    return false;
}

/* Their stroke closes the seams between rows, and covers the grid's last line. */
static void print_areas(Paint paint)
{
    if (!has_paint(paint))
        return;
    svg_tag("g", palette[paint].rgb, palette[paint].rgb);
    puts(" stroke-width=\"0.05\">");
    for (Stretch run = {0}; next_run(&run, paint);)
        printf("<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"1\"/>\n", run.col, run.row,
               run.end - run.first);
    puts("</g>");
}

static void print_grid(void)
{
    begin_lines(&frame->lines->grid, 0.03, "");
    for (size_t row = 1; row < held->rows; row++)
        print_segment(0, row, held->cols, row);
    for (size_t col = 1; col < held->cols; col++)
        print_segment(col, 0, col, held->rows);
    puts("</g>");
}

static double outline_width(void)
{
    return frame->asked == SCHEME_NONE ? 0.09 : 0.06;
}

/* The sides of a region's cells that face its outside, or else those on the board's edge. */
static void print_sides(bool on_edge, double width)
{
    begin_lines(&frame->lines->outline, width,
                width > outline_width() ? "" : "stroke-linecap=\"square\"");
    for (size_t cell = 0; cell < held_area(held); cell++)
        for (Direction side = 0; canvas->paint[cell] != PAINT_OUTSIDE && side < DIRECTIONS;
             side++) {
            size_t x = cell % held->cols + (side == RIGHTWARD),
                   y = cell / held->cols + (side == DOWNWARD),
                   other = held_beside(held, cell, side);
            if (other == NO_CELL ? on_edge : !on_edge && canvas->paint[other] == PAINT_OUTSIDE)
                print_segment(x, y, x + side % 2, y + !(side % 2));
        }
    puts("</g>");
}

/* A piece has its own outline, but the edge of the board has one from the start. */
static void print_border(void)
{
    double stroke = svg_border_stroke(frame, outline_width());
    if (has_paint(PAINT_OUTSIDE)) {
        print_sides(false, outline_width());
        print_sides(true, stroke);
    } else {
        begin_lines(&frame->lines->outline, stroke, "fill=\"none\"");
        printf("<rect width=\"%zu\" height=\"%zu\"/>\n</g>\n", held->cols, held->rows);
    }
}

/* The cross that cuts a sub-board into quarters, as far as it is in view. */
static void print_cut(Cell centre, uint64_t half)
{
    Window view = frame->view;
    uint32_t step = steps_cut(frame->steps, centre, true);
    uint64_t bottom = view.at.row + view.size.rows, right = view.at.col + view.size.cols;
    uint64_t x1 = MAX(centre.col - half, view.at.col), x2 = MIN(centre.col + half, right);
    uint64_t y1 = MAX(centre.row - half, view.at.row), y2 = MIN(centre.row + half, bottom);
    if (step > frame->step || x1 >= x2 || y1 >= y2)
        return;
    size_t x = (size_t)(centre.col - view.at.col), y = (size_t)(centre.row - view.at.row);
    svg_show_from(frame, step);
    if (centre.col > view.at.col && centre.col < right)
        print_segment(x, (size_t)(y1 - view.at.row), x, (size_t)(y2 - view.at.row));
    if (centre.row > view.at.row && centre.row < bottom)
        print_segment((size_t)(x1 - view.at.col), y, (size_t)(x2 - view.at.col), y);
}

/* They lie under the pieces, so the finished board shows none. */
static void print_cuts(void)
{
    uint64_t side = frame->held->cols;
    for (uint64_t half = side / 2; half > 1; half /= 2) {
        begin_lines(&frame->lines->outline, outline_width() * (1 + 0.4 * lowest_bit(half)), "");
        for (uint64_t row = half; row < side; row += 2 * half)
            for (uint64_t col = half; col < side; col += 2 * half)
                print_cut((Cell){row, col}, half);
        end_group();
    }
}

/* A piece is red as a whole if one of its cells is. */
static Paint paint_of_piece(const IntList *piece)
{
    Paint paint = canvas->paint[piece->at[0]];
    for (size_t i = 0; i < piece->count; i++)
        paint = canvas->paint[piece->at[i]] == PAINT_BAD ? PAINT_BAD : paint;
    return paint;
}

/* Returns what each cell has been filled with. */
static Paint *print_pieces(void)
{
    uint8_t *traced = allocate(held->rows, held->cols);
    Paint *filled = allocate(held->rows, held->cols);
    Flood piece = {0};
    begin_lines(&frame->lines->outline, outline_width(), "stroke-linejoin=\"round\"");
    for (size_t i = 0; i < ordered; i++) {
        if (!held_flood(held, show_cell(i), &piece))
            continue;
        Paint paint = paint_of_piece(&piece.cells);
        for (size_t j = 0; j < piece.cells.count; j++)
            filled[piece.cells.at[j]] = paint;
        svg_add_tag(&path, "path", palette[paint].rgb, NULL);
        buffer_put(&path, " d=\"");
        canvas_trace(canvas, &piece.cells, traced, &path);
        buffer_put(&path, "\"/>\n");
        svg_print(&path);
    }
    end_group();
    free(traced);
    flood_free(&piece);
    return filled;
}

/* A heavy line round what a step has just placed. An animation shows it during that step alone. */
static void print_fresh_outlines(void)
{
    uint8_t *traced = allocate(held->rows, held->cols);
    Flood piece = {0};
    begin_lines(&palette[PAINT_FRESH], 0.18, "fill=\"none\" stroke-linejoin=\"round\"");
    for (size_t first = 0, end = 0; first < ordered; first = end) {
        uint32_t step = (uint32_t)(order[first] >> 32);
        while (end < ordered && order[end] >> 32 == step)
            end++;
        if (!step || (!frame->is_animated && step != frame->step))
            continue;
        svg_begin_moment(frame, step);
        fputs("<path d=\"", stdout);
        for (size_t i = first; i < end; i++)
            if (held_flood(held, (uint32_t)order[i], &piece)) {
                canvas_trace(canvas, &piece.cells, traced, &path);
                svg_print(&path);
            }
        puts("\"/></g>");
    }
    puts("</g>");
    free(traced);
    flood_free(&piece);
}

/* With labels, the cross moves to the cell's corner. */
static void print_crosses(void)
{
    double near = frame->labels ? 0.1 : 0.28, far = frame->labels ? 0.24 : 0.72,
           middle = (near + far) / 2;
    begin_lines(&palette[PAINT_PAPER], (far - near) / 4,
                "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    for (size_t i = 0; i < ordered; i++) {
        if (canvas->paint[(uint32_t)order[i]] != PAINT_BAD)
            continue;
        size_t cell = show_cell(i);
        printf("<polyline transform=\"translate(%zu %zu)\" points=\"%g,%g %g,%g %g,%g %g,%g "
               "%g,%g\"/>\n",
               cell % held->cols, cell / held->cols, near, near, far, far, middle, middle, near,
               far, far, near);
    }
    end_group();
}

/* The dashes have round caps and next to no length, and so are a dot on each cell. */
static void print_dots(void)
{
    begin_lines(&frame->lines->outline, 0.28,
                "stroke-linecap=\"round\" stroke-dasharray=\"0.001 0.999\"");
    for (Stretch run = {0}; next_run(&run, PAINT_UNCOVERED);)
        printf("<line x1=\"%zu.5\" y1=\"%zu.5\" x2=\"%zu.6\" y2=\"%zu.5\"/>\n", run.col, run.row,
               (run.end - 1) % held->cols, run.row);
    puts("</g>");
}

static void print_labels(const Paint *filled)
{
    double size = MIN(0.45, svg_font_to_fit(frame->label_width, 0.8));
    svg_begin_text(frame);
    for (size_t i = 0; i < ordered; i++) {
        size_t cell = show_cell(i);
        if (held->cells[cell] & CELL_COVERED)
            svg_label(held_place(held, cell), size,
                      is_dark(filled[cell]) ? " fill=\"#ffffff\"" : "",
                      caption_of(held_label(held, cell)).text);
    }
    end_group();
}

void svg_print_closeup(const Frame *drawn, const Canvas *painted, SchemeKind scheme)
{
    frame = drawn;
    canvas = painted;
    held = &canvas->held;
    order_cells();
    Legend legend = legend_for(frame, scheme, 0);
    svg_begin(frame, &legend, outline_width());
    if (frame->is_animated || has_paint(PAINT_UNCOVERED)) {
        print_grid();
        print_areas(PAINT_OUTSIDE);
        if (frame->steps && frame->steps->is_recursive)
            print_cuts();
    }
    print_areas(PAINT_HOLE);
    Paint *filled = print_pieces();
    print_border();
    if (frame->steps)
        print_fresh_outlines();
    if (has_paint(PAINT_BAD))
        print_crosses();
    if (has_paint(PAINT_UNCOVERED) && !frame->is_unfinished)
        print_dots();
    if (frame->labels)
        print_labels(filled);
    svg_end(frame, &legend);
    free(filled);
    free(order);
}
