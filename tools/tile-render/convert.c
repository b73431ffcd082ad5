/*
 * The formats that other programs read. A wrong board must stay wrong in them, so each refuses
 * what it cannot express, before it has written a whole board.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "canvas.h"
#include "core/parse.h"
#include "core/tiling.h"
#include "format.h"

enum { STREAM_FROM = 1 << 20 }; /* cells; a smaller board is written whole or not at all */

static struct {
    const Frame *frame;
    Canvas canvas;
    Board board;
    bool started, any_bad, bad_on_cut;
} out;

static bool is_partial(void)
{
    return out.board.is_window && !size_equal(out.board.size, out.board.whole);
}

static bool begin_tiling(const Frame *frame, Error *error)
{
    (void)error;
    const Board *read = reader_board(frame->reader);
    bool cropped = !size_equal(read->size, frame->view.size);
    out.frame = frame;
    out.board = (Board){frame->view.size, read->is_window || cropped, frame->view.at,
                        .whole = read->is_window ? read->whole : read->size};
    out.started = out.any_bad = out.bad_on_cut = false;
    return true;
}

static bool begin_whole(const Frame *frame, Error *error)
{
    begin_tiling(frame, error);
    if (is_partial())
        return fail(error, 0, "only -f tiling can say that a board is a window");
    return check_held(frame->view.size, error);
}

static void hold_row(const Strip *strip)
{
    canvas_add(&out.canvas, strip, false);
    out.any_bad |= strip->any_bad;
}

static size_t count_of(Ink ink)
{
    size_t count = 0;
    for (size_t cell = 0; cell < out.canvas.rows * out.canvas.cols; cell++)
        count += out.canvas.ink[cell] == ink;
    return count;
}

static bool refuse(Error *error, const char *why)
{
    return fail_as(error, STATUS_NO, "not converted, since the result could pass for a tiling: %s",
                   why);
}

static bool can_convert(Error *error)
{
    Reader *reader = out.frame->reader;
    if (error->status)
        return false;
    if (reader_faults(reader)->count)
        return refuse(error, "no format can hold the fault above");
    if (reader_findings(reader)->doubt.status)
        return fail_as(error, reader_findings(reader)->doubt.status,
                       "not converted, since --split could not decide");
    return !out.canvas.too_large ||
           fail(error, 0, "from its first bad piece on, the board is over the limit of 2^28 cells");
}

static void write_rows(void)
{
    Canvas *canvas = &out.canvas;
    if (!out.started)
        fputs(tiling_header(&out.board).line, stdout);
    out.started = true;
    for (Ink *row = canvas->ink; canvas->rows; canvas->rows--, row += canvas->cols) {
        for (size_t col = 0; col < canvas->cols; col++)
            row[col] = row[col] == INK_HOLE ? '#' : row[col] == INK_UNCOVERED ? '.' : row[col];
        cli_write(row, canvas->cols);
        putchar('\n');
    }
}

static void tiling_row(const Strip *strip)
{
    Canvas *canvas = &out.canvas;
    if (!out.any_bad && canvas->rows * canvas->cols >= STREAM_FROM)
        write_rows();
    hold_row(strip);
    bool cropped = !size_equal(reader_board(out.frame->reader)->size, out.board.size);
    bool edge = !strip->index || strip->index + 1 == out.board.size.rows;
    out.bad_on_cut |= cropped && strip->any_bad &&
                      (edge || strip->ink[0] == INK_BAD || strip->ink[strip->cols - 1] == INK_BAD);
    /* A window's labels are its whole board's, and must go on matching those of other windows. */
    for (size_t col = 0;
         reader_board(out.frame->reader)->is_window && !canvas->too_large && col < strip->cols;
         col++)
        if (is_piece(strip->ink[col]))
            canvas->ink[(canvas->rows - 1) * canvas->cols + col] = (Ink)strip_label(strip, col);
}

static bool letter_bad_piece(Canvas *canvas)
{
    uint32_t taken = 0;
    for (size_t i = 0; i < canvas->piece.count; i++)
        for (unsigned side = OPEN_LEFT; side <= OPEN_DOWN; side *= 2) {
            size_t other = canvas_neighbour(canvas, canvas->piece.at[i], side);
            if (other != SIZE_MAX && is_upper((char)canvas->ink[other]))
                taken |= 1u << (canvas->ink[other] - 'A');
        }
    for (size_t i = 0; i < canvas->piece.count; i++)
        canvas->ink[canvas->piece.at[i]] = (Ink)('A' + lowest_bit(~taken));
    return lowest_bit(~taken) < 26;
}

static void end_tiling(Error *error)
{
    Canvas *canvas = &out.canvas;
    bool can = can_convert(error) &&
               (!out.bad_on_cut || refuse(error, "a bad piece lies on the window's edge"));
    for (size_t cell = 0; can && out.any_bad && cell < canvas->rows * canvas->cols; cell++)
        if (canvas->ink[cell] == INK_BAD && canvas_find_piece(canvas, cell))
            can = letter_bad_piece(canvas) ||
                  refuse(error, "its bad pieces need more than 26 letters");
    if (can)
        write_rows();
    canvas_free(canvas);
}

/* Grids and lists take the one cell that is in no tile for the hole. */
static bool keeps_gap(Error *error)
{
    return count_of(INK_HOLE) || count_of(INK_UNCOVERED) + count_of(INK_BAD) != 1 ||
           refuse(error, "the one cell that is in no tile would be read as the hole");
}

/* A single line of numbers, or a first one that counts up, is not read as part of a grid. */
static bool keeps_rows(Error *error)
{
    const Canvas *canvas = &out.canvas;
    bool joined = false;
    for (size_t col = 0; col < canvas->cols; col++)
        joined |= canvas->open[col] & OPEN_RIGHT || canvas->ink[col] == INK_UNCOVERED;
    bool wrong = out.any_bad || count_of(INK_UNCOVERED);
    return !wrong || (canvas->rows > 1 && canvas->cols > 1 && (joined || canvas->cols == 2)) ||
           refuse(error, "its first row would be read as text");
}

static void write_grid(Canvas *canvas)
{
    uint32_t *numbers = allocate(canvas->rows * canvas->cols, sizeof *numbers), pieces = 0;
    const char *hole = count_of(INK_HOLE) > 1 ? "#" : "0";
    if (out.frame->follows_another)
        putchar('\n');
    for (size_t cell = 0; cell < canvas->rows * canvas->cols; cell++) {
        Ink ink = canvas->ink[cell];
        if (is_piece(ink) && canvas_find_piece(canvas, cell)) {
            pieces++;
            for (size_t i = 0; i < canvas->piece.count; i++)
                numbers[canvas->piece.at[i]] = pieces;
        }
        if (is_piece(ink))
            printf("%" PRIu32, numbers[cell]);
        else
            fputs(ink == INK_HOLE ? hole : ".", stdout);
        putchar((cell + 1) % canvas->cols ? ' ' : '\n');
        cli_check_output();
    }
    free(numbers);
}

static void end_grid(Error *error)
{
    if (can_convert(error) && keeps_gap(error) && keeps_rows(error))
        write_grid(&out.canvas);
    canvas_free(&out.canvas);
}

static void print_cells(Cell box, Shape shape)
{
    const char *before = "";
    for (unsigned part = 0; part < 4; part++)
        if (part != shape) {
            printf("%s%" PRIu64 " %" PRIu64, before, CELL_ARGS(box_cell(box, part), 0));
            before = " ";
        }
    putchar('\n');
}

static void print_corner(Cell box, Shape shape)
{
    printf("%" PRIu64 " %" PRIu64 " %u\n", CELL_ARGS(box_cell(box, 3 - shape), 0), shape + 1);
}

static void end_tiles(void (*print)(Cell box, Shape shape), Error *error)
{
    const Canvas *canvas = &out.canvas;
    unsigned base = reader_options(out.frame->reader)->base;
    bool can =
        can_convert(error) && keeps_gap(error) &&
        (!out.any_bad || refuse(error, "a list has no way to write a piece that is no tile"));
    for (size_t cell = 0; can && cell < canvas->rows * canvas->cols; cell++) {
        const uint8_t *open = canvas->open + cell;
        bool right = *open & OPEN_RIGHT, down = *open & OPEN_DOWN;
        if (!is_piece(canvas->ink[cell]) || *open & (OPEN_LEFT | OPEN_UP) ||
            (right && open[1] & OPEN_UP))
            continue;
        Shape shape = right                             ? (down ? SHAPE_NW : SHAPE_NE)
                      : open[canvas->cols] & OPEN_RIGHT ? SHAPE_SW
                                                        : SHAPE_SE;
        print((Cell){cell / canvas->cols + base, cell % canvas->cols - (shape == SHAPE_SE) + base},
              shape);
        cli_check_output();
    }
    canvas_free(&out.canvas);
}

static void end_list(Error *error)
{
    end_tiles(print_cells, error);
}

static void end_corners(Error *error)
{
    end_tiles(print_corner, error);
}

const Format tiling_format = {"tiling", CONVERSION, .begin = begin_tiling, tiling_row, end_tiling};
const Format grid_format = {"grid", CONVERSION, .begin = begin_whole, hold_row, end_grid};
const Format list_format = {"list",   CONVERSION, .holds_one = true, .begin = begin_whole,
                            hold_row, end_list};
const Format corners_format = {"corners", CONVERSION, .holds_one = true, .begin = begin_whole,
                               hold_row,  end_corners};
