#include "document.h"

#include "../caption.h"
#include "cli/cli.h"

static const double axis_font = 0.4;     /* in cells */
static const double letter_width = 0.62; /* in sizes of the font */

static void add_colour(Buffer *tag, const char *attribute, const uint8_t rgb[3])
{
    static const char hex[] = "0123456789abcdef";
    buffer_put(tag, attribute);
    for (size_t i = 0; i < 3; i++)
        buffer_append(tag, (Span){(char[]){hex[rgb[i] / 16], hex[rgb[i] % 16]}, 2});
    buffer_put(tag, "\"");
}

void svg_add_tag(Buffer *to, const char *name, const uint8_t *fill, const uint8_t *stroke)
{
    buffer_put(to, "<");
    buffer_put(to, name);
    if (fill)
        add_colour(to, " fill=\"#", fill);
    if (stroke)
        add_colour(to, " stroke=\"#", stroke);
}

void svg_print(Buffer *text)
{
    cli_write(text->at, text->length);
    text->length = 0;
}

void svg_tag(const char *name, const uint8_t *fill, const uint8_t *stroke)
{
    static Buffer tag;
    svg_add_tag(&tag, name, fill, stroke);
    svg_print(&tag);
}

bool next_stretch(Stretch *stretch, const uint8_t *items, Size array, size_t size, uint8_t mask)
{
    size_t first = stretch->end, cols = (size_t)array.cols, byte = (first + 1) * size;
    while (first / cols < array.rows && byte / size % cols &&
           !((items[byte] ^ items[byte - size]) & mask))
        byte++;
    *stretch =
        (Stretch){.first = first, .end = byte / size, .row = first / cols, .col = first % cols};
    return stretch->row < array.rows;
}

void svg_begin_text(const Frame *frame)
{
    svg_tag("g", frame->lines->outline.rgb, NULL);
    puts(" font-family=\"sans-serif\" font-size=\"10\" text-anchor=\"middle\">");
}

/* Ends the element that `element` has up to its attributes, and prints it. */
static void print_text_element(Buffer *element, const char *attributes, const char *text)
{
    buffer_put(element, attributes);
    buffer_put(element, ">");
    for (; *text; text++)
        if (is_one_of(*text, "<>&\"'"))
            buffer_printf(element, "&#%d;", *text);
        else
            buffer_append(element, (Span){text, 1});
    buffer_put(element, "</text>\n");
    svg_print(element);
}

/* Renderers hint tiny fonts badly, so text is set at size 10 and scaled down. */
static void add_height_and_size(Buffer *element, double y, double size)
{
    buffer_printf(element, " %.2f) scale(%.4f)\"", y + 0.35 * size, size / 10);
}

#define TEXT_AT "<text transform=\"translate("

void svg_text(double x, double y, double size, const char *attributes, const char *text)
{
    static Buffer element;
    buffer_printf(&element, TEXT_AT "%.2f", x);
    add_height_and_size(&element, y, size);
    print_text_element(&element, attributes, text);
}

/* Fractions are slow to print, and those of one label serve for the rest of its row. */
void svg_label(Cell cell, double size, const char *attributes, const char *text)
{
    static Buffer element, height_and_size;
    static double last_y, last_size;
    double y = (double)cell.row + 0.5;
    if (y != last_y || size != last_size) {
        height_and_size.length = 0;
        add_height_and_size(&height_and_size, last_y = y, last_size = size);
    }
    buffer_put(&element, TEXT_AT);
    buffer_number(&element, cell.col);
    buffer_put(&element, ".50");
    buffer_append(&element, buffer_span(&height_and_size));
    print_text_element(&element, attributes, text);
}

double svg_font_to_fit(size_t characters, double width)
{
    return width / letter_width / (double)MAX(characters, 1);
}

/* A step takes a second, or less if there are many, and the finished board stays for three. */
static void print_animation(const Frame *frame, uint32_t step, bool is_brief)
{
    double steps = frame->steps->last, each = MIN(1, MAX(12 / steps, 0.02)),
           duration = steps * each + 3;
    printf("<animate attributeName=\"opacity\" calcMode=\"discrete\" values=\"0;1%s\" "
           "keyTimes=\"0;%.7f",
           is_brief ? ";0" : "", step * each / duration);
    if (is_brief)
        printf(";%.7f", (step + 1) * each / duration);
    printf("\" dur=\"%.2fs\" repeatCount=\"indefinite\"/>", duration);
}

void svg_show_from(const Frame *frame, uint32_t step)
{
    static uint32_t shown;
    if (!frame->is_animated || step == shown)
        return;
    if (shown)
        puts("</g>");
    shown = step;
    if (step) {
        fputs("<g>", stdout);
        print_animation(frame, step, false);
        putchar('\n');
    }
}

void svg_begin_moment(const Frame *frame, uint32_t step)
{
    fputs(frame->is_animated ? "<g opacity=\"0\">" : "<g>", stdout);
    if (frame->is_animated)
        print_animation(frame, step, true);
}

static double font_of_axes(Size size)
{
    return MAX(axis_font, (double)MAX(size.rows, size.cols) / 70);
}

static double number_width(uint64_t first, uint64_t count, double font)
{
    return font * letter_width * (double)digits_in(first + count);
}

/* The legend is a column to the right of the board. Its measures are in sizes of the font. */
static const double legend_indent = 1.2, swatch_width = 1.6, legend_leading = 1.5;

static double legend_width(const Legend *legend)
{
    double width = letter_width * (double)strlen(legend->title);
    for (size_t i = 0; i < legend->count; i++)
        width = MAX(width, swatch_width + letter_width * (double)strlen(legend->entries[i].text));
    return legend_indent + width;
}

static void print_legend(const Frame *frame, const Legend *legend)
{
    /* An orientation's swatch has its shape, in the order of Shape. */
    static const char *const swatches[] = {"1,0 2,0 2,2 0,2 0,1 1,1", "0,0 1,0 1,1 2,1 2,2 0,2",
                                           "0,0 2,0 2,2 1,2 1,1 0,1",
                                           "0,0 2,0 2,1 1,1 1,2 0,2", [SHAPES] = "0,0 2,0 2,2 0,2"};
    double font = font_of_axes(frame->view.size),
           x = (double)frame->view.size.cols + legend_indent * font;
    svg_begin_text(frame);
    svg_text(x, font / 2, font, " text-anchor=\"start\"", legend->title);
    for (size_t i = 0; i < legend->count; i++) {
        Paint paint = legend->entries[i].paint;
        double y = font * (0.5 + legend_leading * (double)(i + 1));
        svg_tag("polygon", palette[paint].rgb, frame->lines->outline.rgb);
        printf(" stroke-width=\"0.12\" transform=\"translate(%.2f %.2f) scale(%.4f)\" "
               "points=\"%s\"/>\n",
               x, y - 0.55 * font, 0.55 * font, swatches[MIN(paint - PAINT_ORIENTATION, SHAPES)]);
        svg_text(x + swatch_width * font, y, font, " text-anchor=\"start\"",
                 legend->entries[i].text);
    }
    puts("</g>");
}

/* Without axes the picture is just the board, as in PPM, so half of its border is cut off. */
double svg_border_stroke(const Frame *frame, double border)
{
    return frame->axes ? border : 2 * border;
}

void svg_begin(const Frame *frame, const Legend *legend, double border)
{
    Size size = frame->view.size;
    double font = font_of_axes(size), margin = frame->axes ? border / 2 : 0;
    double left = frame->axes ? number_width(frame->view.at.row, size.rows, font) + font : 0;
    double top = frame->axes ? 2 * font : 0;
    double width = left + (double)size.cols + margin, height = top + (double)size.rows + margin;
    if (legend->count) {
        width += font * legend_width(legend);
        height = MAX(height, top + font * (1.3 + legend_leading * (double)legend->count));
    }
    double scale = pixels_a_cell(frame);
    if (frame->is_fitted)
        scale *= (double)MAX(size.rows, size.cols) / MAX(width, height);
    Size pixels = {(uint64_t)MAX(height * scale + 0.5, 1), (uint64_t)MAX(width * scale + 0.5, 1)};
    width = (double)pixels.cols / scale;
    height = (double)pixels.rows / scale;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu64 "\" height=\"%" PRIu64
           "\" viewBox=\"%.3f %.3f %.3f %.3f\">\n",
           pixels.cols, pixels.rows, 0 - left, 0 - top, width, height);
    printf("<rect x=\"%.3f\" y=\"%.3f\" width=\"%.3f\" height=\"%.3f\" fill=\"#ffffff\"/>\n",
           0 - left, 0 - top, width, height);
}

/* The least power of two that is more than `cells`. */
static uint64_t spacing(double cells)
{
    uint64_t every = 1;
    while ((double)every <= cells)
        every *= 2;
    return every;
}

static void print_axes(const Frame *frame)
{
    Size size = frame->view.size;
    Cell first = {CELL_ARGS(frame->view.at, reader_options(frame->reader)->base)};
    double font = font_of_axes(size);
    char number[24];
    svg_begin_text(frame);
    for (uint64_t col = 0; col < size.cols;
         col += spacing(1.2 * number_width(first.col, size.cols, font))) {
        snprintf(number, sizeof number, "%" PRIu64, first.col + col);
        svg_text((double)col + 0.5, -0.9 * font, font, "", number);
    }
    for (uint64_t row = 0; row < size.rows; row += spacing(1.2 * font)) {
        snprintf(number, sizeof number, "%" PRIu64, first.row + row);
        svg_text(-0.5 * font, (double)row + 0.5, font, " text-anchor=\"end\"", number);
    }
    puts("</g>");
}

void svg_end(const Frame *frame, const Legend *legend)
{
    if (frame->axes)
        print_axes(frame);
    if (legend->count)
        print_legend(frame, legend);
    puts("</svg>");
}
