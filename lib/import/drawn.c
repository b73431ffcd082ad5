#include "drawn.h"

#include <stdlib.h>

#include "buffer.h"
#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/parse.h"
#include "tile/tiling.h"

#define SEPARATORS " \t,;\""

typedef struct {
    Source source;
    const ReadOptions *options;
    Findings *findings;
    Buffer line, cells;
    Buffer drawing; /* the board's lines in . and #, each with its line end */
    Span rest;      /* of those, not yet handed out */
    uint64_t rows;
    size_t indent; /* that all rows share, in bytes */
    bool packed;   /* some cells touch, so every byte is a cell */
    bool is_grid;  /* it has words, or labels of several characters */
} Drawing;

static char cell_for(const ReadOptions *options, Span character)
{
    Label label = label_of(span_trim(character));
    bool blank = label == BLANK_LABEL;
    if (label == options->empty_mark && (!blank || *character.at == ' '))
        return '.';
    if (label == options->hole_mark && !blank)
        return '#';
    bool displaced =
        (label == '.' && options->empty_mark) || (label == '#' && options->hole_mark > BLANK_LABEL);
    return displaced ? '?' : *character.at;
}

/* The next line, with the user's marks turned into . and #. */
static bool read_line(Drawing *drawing, Span *line)
{
    Input *input = drawing->source.input;
    Span rest;
    if (!input_line(input, &rest) || !input_is_text(input, rest))
        return false;
    Buffer *to = &drawing->line;
    to->at = reserve(to->at, &to->capacity, rest.length + 1, 1);
    for (to->length = 0; rest.length;) {
        const char *at = rest.at;
        span_character(&rest);
        to->at[to->length++] = cell_for(drawing->options, (Span){at, (size_t)(rest.at - at)});
    }
    *line = span_trim_end(buffer_span(to));
    return true;
}

typedef struct {
    size_t cells, marks, doubled;
    bool parted, touching, has_empty_field;
} RowShape;

static RowShape shape_of(Span line)
{
    RowShape shape = {0};
    char previous = 0;
    for (size_t i = 0, fields = 0; i < line.length; i++) {
        char c = line.at[i];
        fields += is_one_of(c, ",;\t");
        if (is_one_of(c, SEPARATORS))
            continue;
        if (shape.cells++)
            *(is_one_of(line.at[i - 1], SEPARATORS) ? &shape.parted : &shape.touching) = true;
        shape.has_empty_field |= previous && fields > 1;
        shape.marks += c == '.' || c == '#';
        shape.doubled += c == previous && !is_one_of(c, ".#-=");
        previous = c;
        fields = 0;
    }
    return shape;
}

/* Tiles come with doubled labels, so a line with neither those nor mostly . and # is prose. */
static bool is_title(RowShape shape)
{
    return !shape.cells || 2 * (shape.marks + 2 * shape.doubled) < shape.cells;
}

/* Finds the next line that is a row or a header, and leaves it unread. */
static bool skip_titles(Drawing *drawing, Span *line)
{
    Input *input = drawing->source.input;
    for (RowShape title = {0}; read_line(drawing, line); title = shape_of(*line)) {
        RowShape shape = shape_of(*line);
        if (!tiling_is_header(*line) && is_title(shape))
            continue;
        if (title.marks && title.cells == shape.cells)
            return fail(&input->error, input->line - 1,
                        "this could be a title or a row; put an empty line after a title, or a "
                        "header, \"tiling ROWS COLS\", before the rows");
        input_unread(input);
        return true;
    }
    return false;
}

/* Copies the lines up to an empty one, and returns how many there are. */
static uint64_t read_drawing(Drawing *drawing)
{
    Buffer *text = &drawing->drawing;
    uint64_t rows = 0;
    size_t first_cells = 0;
    text->length = 0;
    drawing->indent = SIZE_MAX;
    drawing->packed = drawing->is_grid = false;
    for (Span line; read_line(drawing, &line) && shape_of(line).cells; rows++) {
        RowShape shape = shape_of(line);
        first_cells = rows ? first_cells : shape.cells;
        drawing->packed |= shape.touching;
        drawing->is_grid |= (shape.touching && shape.parted && shape.marks < shape.cells) ||
                            (is_title(shape) && shape.touching && shape.cells != first_cells);
        drawing->indent = MIN(drawing->indent, span_skip(line, 0, " \t,;"));
        buffer_append(text, line);
        buffer_append(text, span_of("\n"));
    }
    return rows;
}

static Span take_line(Span *rest)
{
    Span line = {rest->at, (size_t)((const char *)memchr(rest->at, '\n', rest->length) - rest->at)};
    *rest = span_from(*rest, line.length + 1);
    return line;
}

/* A place that the drawing leaves out. */
static void add_outside(Drawing *drawing, size_t cells)
{
    if (cells && drawing->options->hole_mark != BLANK_LABEL)
        drawing->findings->warning =
            "blanks and the ends of short rows are taken to be outside the "
            "region; write # there to say so";
    memset(drawing->cells.at + 1 + drawing->cells.length, '#', cells);
    drawing->cells.length += cells;
}

static bool check_row(Drawing *drawing, Span line, uint64_t number)
{
    Error *error = &drawing->source.input->error;
    RowShape shape = shape_of(line);
    size_t indent = span_skip(line, 0, " \t,;");
    for (size_t i = 0; i < line.length; i++)
        if (!is_visible(line.at[i]) && !is_one_of(line.at[i], SEPARATORS))
            return fail(error, number, "byte 0x%02x is no cell; a region is rows of . and #%s",
                        (unsigned char)line.at[i],
                        line.at[i] == '\r' ? ", and lines end in LF or CRLF" : "; see --hole-mark");
    if (shape.has_empty_field && drawing->options->hole_mark != BLANK_LABEL)
        return fail(error, number, "an empty field seems to stand for a cell; write # for a hole");
    if (drawing->packed ? span_has(span_from(line, drawing->indent), '\t')
                        : *line.at == ' ' && indent % 2 != drawing->indent % 2)
        return fail(error, number,
                    "the row's indent is no whole number of cells; write # for a hole");
    return true;
}

/* Puts the line's cells in drawing->cells, from index 1 on, and returns their count. */
static size_t cut_row(Drawing *drawing, Span line, size_t width)
{
    Buffer *cells = &drawing->cells;
    cells->at = reserve(cells->at, &cells->capacity, 1 + MAX(line.length, width) + OVERRUN, 1);
    cells->length = 0;
    line = span_from(line, drawing->indent);
    for (size_t i = 0, gap = 0, fields = 0; i < line.length; i++) {
        if (is_one_of(line.at[i], SEPARATORS)) {
            gap += line.at[i] == ' ';
            fields += is_one_of(line.at[i], ",;\t");
            continue;
        }
        bool first = !cells->length;
        add_outside(drawing, drawing->packed ? gap
                             : fields        ? fields - !first
                             : first         ? gap / 2
                                             : 0);
        cells->at[1 + cells->length++] = line.at[i];
        gap = fields = 0;
    }
    size_t count = cells->length;
    add_outside(drawing, width - MIN(count, width));
    cells->at[0] = 0;
    memset(cells->at + 1 + cells->length, 0, OVERRUN);
    return count;
}

/* Rows with an empty line after each would pass for boards of one row, none with a tiling. */
static bool is_double_spaced(Drawing *drawing, Span only_row)
{
    Span next;
    return skip_titles(drawing, &next) && shape_of(next).cells == shape_of(only_row).cells;
}

static bool next_board(Source *source)
{
    Drawing *drawing = (Drawing *)source;
    Input *input = source->input;
    Span line;
    if (!skip_titles(drawing, &line))
        return false;
    source->board = (Board){.line = input->line + 1};
    drawing->findings->warning = NULL;
    drawing->rows = 0;
    Size size = {read_drawing(drawing), 0};
    drawing->rest = buffer_span(&drawing->drawing);
    if (drawing->is_grid)
        return fail(
            &input->error, source->board.line,
            "a cell of a region is one character; tile-render -f tiling converts other grids");
    for (Span rest = drawing->rest;
         rest.length &&
         check_row(drawing, line = take_line(&rest), source->board.line + drawing->rows++);) {
        size_t cols = cut_row(drawing, line, 0);
        size.cols = MAX(size.cols, cols);
    }
    if (size.rows == 1 && !input->error.status && is_double_spaced(drawing, line))
        fail(&input->error, input->line,
             "an empty line ends a board, and this one has one row; remove the empty lines between "
             "its rows");
    source->board.size.cols = size.cols;
    drawing->rows = 0;
    return !input->error.status && size.cols && check_held(size, &input->error);
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Drawing *drawing = (Drawing *)source;
    if (!drawing->rest.length)
        return false;
    cut_row(drawing, take_line(&drawing->rest), row->cols);
    kernel()->scan_text(row, above, drawing->cells.at + 1, row->cols);
    row->line = source->board.line + drawing->rows++;
    return true;
}

static void close_drawing(Source *source)
{
    Drawing *drawing = (Drawing *)source;
    free(drawing->line.at);
    free(drawing->cells.at);
    free(drawing->drawing.at);
    free(drawing);
}

Source *region_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings)
{
    Drawing *drawing = allocate(1, sizeof *drawing);
    *drawing = (Drawing){{next_board, next_row, close_drawing, .input = input, .faults = faults},
                         options,
                         .findings = findings};
    return &drawing->source;
}

bool region_is_drawn(Input *input, const ReadOptions *options)
{
    Drawing *drawing = (Drawing *)region_source(input, NULL, options, NULL);
    Span line;
    bool is_drawn = skip_titles(drawing, &line) && !tiling_is_header(line) &&
                    read_drawing(drawing) && !drawing->is_grid;
    Span text = buffer_span(&drawing->drawing);
    is_drawn =
        is_drawn && (span_has(text, '.') || span_skip(text, 0, SEPARATORS "#\n") == text.length);
    close_drawing(&drawing->source);
    input_rewind(input);
    return is_drawn;
}
