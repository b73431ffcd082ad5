/* SVG, with one path for each piece. The unit is a cell. */
#include <stdlib.h>

#include "base/memory.h"
#include "canvas.h"
#include "caption.h"
#include "core/parse.h"
#include "format.h"

static const Frame *frame;
static Canvas canvas;
static uint8_t *traced; /* for each cell, the sides that are in a path */

static const double axis_font = 0.4, letter_width = 0.62; /* the latter of a font's size */

static bool begin(const Frame *started, Error *error)
{
    frame = started;
    return check_held(frame->view.size, error);
}

static void row(const Strip *strip)
{
    canvas_add(&canvas, strip, frame->labels);
}

static void print_colour(const char *attribute, const Colour *colour)
{
    printf(" %s=\"#%02x%02x%02x\"", attribute, colour->rgb[0], colour->rgb[1], colour->rgb[2]);
}

/* The cell across this side, if it is of the same piece and in view. */
static size_t across(size_t cell, unsigned side)
{
    return canvas.open[cell] & side ? canvas_neighbour(&canvas, cell, side) : SIZE_MAX;
}

static unsigned clockwise(unsigned side)
{
    return side == OPEN_DOWN ? OPEN_LEFT : 2 * side;
}

/* Follows an outline clockwise round the piece, from the start of one side of one cell. */
static void trace(size_t cell, unsigned side)
{
    printf("M%zu %zu", cell % canvas.cols + (side == OPEN_RIGHT || side == OPEN_DOWN),
           cell / canvas.cols + (side == OPEN_DOWN || side == OPEN_LEFT));
    for (size_t length = 1; !(traced[cell] & side); length++) {
        unsigned heading = clockwise(side), was = side;
        size_t ahead = across(cell, heading),
               round = ahead == SIZE_MAX ? ahead : across(ahead, side);
        traced[cell] |= (uint8_t)side;
        if (ahead == SIZE_MAX) {
            side = heading;
        } else if (round == SIZE_MAX) {
            cell = ahead;
        } else {
            cell = round;
            side = clockwise(clockwise(heading));
        }
        if (side != was) {
            printf("%c%s%zu", heading & (OPEN_LEFT | OPEN_RIGHT) ? 'h' : 'v',
                   heading & (OPEN_LEFT | OPEN_UP) ? "-" : "", length);
            length = 0;
        }
    }
    putchar('z');
}

static void print_piece(void)
{
    Ink ink = canvas.ink[canvas.piece.at[0]];
    for (size_t i = 0; i < canvas.piece.count; i++)
        if (canvas.ink[canvas.piece.at[i]] == INK_BAD)
            ink = INK_BAD;
    fputs("<path", stdout);
    print_colour("fill", &palette[ink]);
    fputs(" d=\"", stdout);
    for (size_t i = 0; i < canvas.piece.count; i++)
        for (unsigned side = OPEN_LEFT; side <= OPEN_DOWN; side *= 2)
            if (!(traced[canvas.piece.at[i]] & side) &&
                across(canvas.piece.at[i], side) == SIZE_MAX)
                trace(canvas.piece.at[i], side);
    fputs("\"/>\n", stdout);
    cli_check_output();
}

static void print_squares(Ink ink, const Colour *stroke, const char *width)
{
    if (!memchr(canvas.ink, ink, canvas.rows * canvas.cols))
        return;
    fputs("<g", stdout);
    print_colour("fill", &palette[ink]);
    print_colour("stroke", stroke);
    printf(" stroke-width=\"%s\">\n", width);
    for (size_t cell = 0; cell < canvas.rows * canvas.cols; cell++)
        if (canvas.ink[cell] == ink)
            printf("<rect x=\"%zu\" y=\"%zu\" width=\"1\" height=\"1\"/>\n", cell % canvas.cols,
                   cell / canvas.cols);
    puts("</g>");
}

static void print_pieces(void)
{
    fputs("<g", stdout);
    print_colour("stroke", &outline_colour);
    puts(" stroke-width=\"0.06\" stroke-linejoin=\"round\">");
    traced = allocate(canvas.rows, canvas.cols);
    for (size_t cell = 0; cell < canvas.rows * canvas.cols; cell++)
        if (is_piece(canvas.ink[cell]) && canvas_find_piece(&canvas, cell))
            print_piece();
    free(traced);
    printf("<rect width=\"%zu\" height=\"%zu\" fill=\"none\"/>\n</g>\n", canvas.cols, canvas.rows);
}

/* With labels, the cross moves to the cell's corner. */
static void print_crosses(void)
{
    double near = frame->labels ? 0.1 : 0.28, far = frame->labels ? 0.26 : 0.72,
           middle = (near + far) / 2;
    for (size_t cell = 0; cell < canvas.rows * canvas.cols; cell++)
        if (canvas.ink[cell] == INK_BAD)
            printf("<polyline transform=\"translate(%zu %zu)\" points=\"%g,%g %g,%g %g,%g %g,%g "
                   "%g,%g\" fill=\"none\" "
                   "stroke=\"#ffffff\" stroke-width=\"%g\" stroke-linecap=\"round\" "
                   "stroke-linejoin=\"round\"/>\n",
                   cell % canvas.cols, cell / canvas.cols, near, near, far, far, middle, middle,
                   near, far, far, near, (far - near) / 4);
}

/* Renderers hint tiny fonts badly, so text is set at size 10 and scaled down. */
static void print_text(double x, double y, double size, const char *attributes, const char *text)
{
    printf("<text transform=\"translate(%.2f %.2f) scale(%.4f)\"%s>", x, y + 0.35 * size, size / 10,
           attributes);
    for (; *text; text++)
        if (is_one_of(*text, "<>&\"'"))
            printf("&#%d;", *text);
        else
            putchar(*text);
    puts("</text>");
}

static void print_labels(void)
{
    double size = MIN(0.45, 0.8 / letter_width / (double)MAX(frame->label_width, 1));
    for (size_t row = 0, cell = 0; row < canvas.rows; row++)
        for (size_t col = 0; col < canvas.cols; col++, cell++)
            if (canvas.labels[cell])
                print_text((double)col + 0.5, (double)row + 0.5, size,
                           is_dark(&palette[canvas.ink[cell]]) ? " fill=\"#ffffff\"" : "",
                           caption_of(canvas.labels[cell]).text);
}

static double number_width(uint64_t first, size_t count, double font)
{
    return font * letter_width * (double)digits_in(first + count);
}

static void print_axes(double font)
{
    Cell first = {frame->view.at.row + reader_options(frame->reader)->base,
                  frame->view.at.col + reader_options(frame->reader)->base};
    size_t every_row = (size_t)(1.2 * font) + 1,
           every_col = (size_t)(1.2 * number_width(first.col, canvas.cols, font)) + 1;
    char number[24];
    for (size_t col = 0; col < canvas.cols; col += every_col) {
        snprintf(number, sizeof number, "%" PRIu64, first.col + col);
        print_text((double)col + 0.5, -0.9 * font, font, "", number);
    }
    for (size_t row = 0; row < canvas.rows; row += every_row) {
        snprintf(number, sizeof number, "%" PRIu64, first.row + row);
        print_text(-0.5 * font, (double)row + 0.5, font, " text-anchor=\"end\"", number);
    }
}

static void print_document(void)
{
    double cols = (double)canvas.cols, rows = (double)canvas.rows,
           font = MAX(axis_font, MAX(rows, cols) / 100);
    double left = frame->axes ? number_width(frame->view.at.row, canvas.rows, font) + font : 0.03;
    double top = frame->axes ? 2 * font : 0.03, width = left + cols + 0.03,
           height = top + rows + 0.03;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu64 "\" height=\"%" PRIu64
           "\" viewBox=\"%.2f %.2f %.2f %.2f\">\n",
           frame->pixels.cols, frame->pixels.rows, -left, -top, width, height);
    if (frame->axes)
        printf("<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"#ffffff\"/>\n",
               -left, -top, width, height);
    print_squares(INK_UNCOVERED, &grid_colour, "0.03");
    print_squares(INK_HOLE, &palette[INK_HOLE], "0.03");
    print_pieces();
    print_crosses();
    if (frame->labels || frame->axes) {
        fputs("<g font-family=\"sans-serif\" font-size=\"10\" text-anchor=\"middle\"", stdout);
        print_colour("fill", &outline_colour);
        puts(">");
        if (frame->labels)
            print_labels();
        if (frame->axes)
            print_axes(font);
        puts("</g>");
    }
    puts("</svg>");
}

static void end(Error *error)
{
    if (!error->status)
        print_document();
    canvas_free(&canvas);
}

const Format svg_format = {"svg", VECTOR, .holds_one = true, .begin = begin, row, end};
