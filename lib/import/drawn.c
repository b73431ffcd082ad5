#include "drawn.h"

#include <stdlib.h>

#include "layout/infer.h"
#include "tile/kernel/kernel.h"
#include "tile/parse.h"
#include "tile/tiling.h"

typedef struct {
    Source source;
    const ReadOptions *options;
    Findings *findings;
    Lines lines;
    Span *rows; /* the board's lines, each a copy with the user's marks turned into . and # */
    size_t count, capacity, given;
    Layout layout;
    Cells cells;
    Buffer text; /* of the latest row, as in tiling(5) */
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

static void add_row(Drawing *drawing, Span rest)
{
    char *copy = allocate(rest.length, 1);
    size_t length = 0;
    while (rest.length) {
        const char *at = rest.at;
        span_character(&rest);
        copy[length++] = cell_for(drawing->options, (Span){at, (size_t)(rest.at - at)});
    }
    drawing->rows = reserve(drawing->rows, &drawing->capacity, drawing->count + 1, sizeof(Span));
    drawing->rows[drawing->count++] = (Span){copy, length};
}

static void forget_rows(Drawing *drawing)
{
    while (drawing->count)
        free((char *)drawing->rows[--drawing->count].at);
}

typedef struct {
    size_t cells, marks, doubled;
    bool parted, touching;
} RowShape;

static RowShape shape_of(Span line)
{
    RowShape shape = {0};
    char previous = 0;
    for (size_t i = 0; (i = skip_classes(line, i, BETWEEN_CELLS)) < line.length;
         previous = line.at[i++]) {
        if (shape.cells++)
            *(is_in(line.at[i - 1], BETWEEN_CELLS) ? &shape.parted : &shape.touching) = true;
        shape.marks += is_one_of(line.at[i], ".#");
        shape.doubled += line.at[i] == previous && !is_one_of(previous, ".#-=");
    }
    return shape;
}

/* Tiles come with doubled labels, so a line with neither those nor mostly . and # is prose. */
static bool is_title(RowShape shape)
{
    return !shape.cells || 2 * (shape.marks + 2 * shape.doubled) < shape.cells;
}

/* How many words the line has, if all are positive numbers; or 0. */
static size_t count_numbers(Span line)
{
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++) {
        bool is_first = !i || is_in(line.at[i - 1], BETWEEN_CELLS);
        if (is_in(line.at[i], BETWEEN_CELLS))
            continue;
        if (line.at[i] < (is_first ? '1' : '0') || line.at[i] > '9')
            return 0;
        count += is_first;
    }
    return count;
}

/* The first cell at or after *at, which moves past it; or 0. */
static char next_cell(Span line, size_t *at)
{
    *at = skip_classes(line, MIN(*at, line.length), BETWEEN_CELLS);
    return *at < line.length ? line.at[(*at)++] : '\0';
}

static bool first_cell_makes_tile(Span line, Span below)
{
    size_t at = skip_classes(line, 0, BETWEEN_CELLS), under = at;
    char label = next_cell(line, &at);
    bool has_right = next_cell(line, &at) == label, has_below = next_cell(below, &under) == label;
    return has_right ? has_below != (next_cell(below, &under) == label) : has_below;
}

/* Whether the next line gives a size, as "4 4" or a closing "0 0" does in a contest's input. */
static bool is_size_line(Lines *lines, RowShape shape)
{
    Span text = lines_peek(lines, 0)->text;
    size_t numbers = count_numbers(text);
    if (!shape.marks && shape.cells <= 3 && span_skip(text, 0, "0 \t") == text.length)
        return !lines_peek(lines, 1);
    bool is_all_marks = shape.marks == shape.cells && !(shape.parted && shape.touching);
    if (!numbers || numbers > 3 || is_all_marks || !lines_peek(lines, 1))
        return false;
    Span line = lines_peek(lines, 0)->text, below = lines_peek(lines, 1)->text;
    return (numbers == 2 || shape.cells != shape_of(below).cells) &&
           (shape.marks || !first_cell_makes_tile(line, below));
}

/* Under a board's rows, a size line starts the next board, unless it could be one of those rows. */
static bool ends_board(Drawing *drawing, RowShape shape)
{
    Span above = drawing->rows[drawing->count - 2], line = drawing->rows[drawing->count - 1];
    return !shape.marks && shape.cells != shape_of(above).cells &&
           !span_has(above, line.at[skip_classes(line, 0, BETWEEN_CELLS)]) &&
           is_size_line(&drawing->lines, shape);
}

/* Reads the lines of the next board: from the first that is no title, up to an empty one. */
static bool read_rows(Drawing *drawing)
{
    Lines *lines = &drawing->lines;
    RowShape title = {0};
    forget_rows(drawing);
    for (const Line *line; (line = lines_peek(lines, 0)); lines_take(lines)) {
        bool is_bare = line->is_rule && !lines->keeps_blanks && !shape_of(line->text).cells;
        if (drawing->count && (line->gap || is_bare))
            break;
        add_row(drawing, line->text);
        RowShape shape = shape_of(drawing->rows[drawing->count - 1]);
        if (drawing->count > 1 && shape.cells && ends_board(drawing, shape)) {
            free((char *)drawing->rows[--drawing->count].at);
            break;
        }
        if (drawing->count > 1)
            continue;
        drawing->source.board = (Board){.line = line->number};
        bool is_like_title = title.marks && title.cells == shape.cells && !line->gap;
        if (is_title(shape) || is_size_line(lines, shape))
            forget_rows(drawing);
        else if (is_like_title)
            return fail(&lines->input->error, drawing->source.board.line - 1,
                        "this could be a title or a row; put an empty line after a title, or a "
                        "header, \"tiling ROWS COLS\", before the rows");
        title = shape;
    }
    return drawing->count;
}

/* Whether the rows have words, or labels of several characters. */
static bool is_grid(const Drawing *drawing)
{
    size_t first_cells = shape_of(*drawing->rows).cells;
    for (size_t i = 0; i < drawing->count; i++) {
        RowShape shape = shape_of(drawing->rows[i]);
        if (shape.touching && ((shape.parted && shape.marks < shape.cells) ||
                               (is_title(shape) && shape.cells != first_cells)))
            return true;
    }
    return false;
}

/* Puts a row's cells in drawing->text, after one spare byte. What it leaves out is outside. */
static bool cut_row(Drawing *drawing, size_t index)
{
    const Layout *layout = &drawing->layout;
    Error *error = &drawing->source.input->error;
    uint64_t line = drawing->source.board.line + index;
    bool has_blank_holes = drawing->options->hole_mark == BLANK_LABEL;
    Span row = drawing->rows[index];
    size_t indent = skip_classes(row, 0, CHAR_SPACE), pitch = layout->spacing.between + 1;
    if (layout->style == PACKED
            ? span_has(span_trim_end(span_from(row, layout->spacing.before)), '\t')
            : layout->spacing.separator == ' ' && indent % pitch != layout->spacing.before % pitch)
        return fail(error, line,
                    "the row's indent is no whole number of cells; write # for a hole");
    drawing->text.length = 0;
    buffer_append(&drawing->text, (Span){"", 1});
    for (size_t i = 0, count = cut(layout, row, &drawing->cells), filled = 0; i < count; i++) {
        Span cell = drawing->cells.at[i];
        if (cell.length && !is_visible(*cell.at))
            return fail(error, line,
                        "byte 0x%02x is no cell; a region is rows of . and #; see --hole-mark",
                        (unsigned char)*cell.at);
        if (!cell.length && filled && !has_blank_holes && layout->style != PACKED &&
            layout->spacing.separator != ' ')
            return fail(error, line,
                        "an empty field seems to stand for a cell; write # for a hole");
        filled += cell.length;
        if (!cell.length || !is_in(*cell.at, BETWEEN_CELLS))
            buffer_append(&drawing->text, cell.length ? cell : span_of(" "));
    }
    return true;
}

/* Rows with an empty line after each would pass for boards of one row, none with a tiling. */
static bool check_spacing(Drawing *drawing)
{
    const Line *next = lines_peek(&drawing->lines, 0);
    return drawing->count > 1 || !next ||
           shape_of(next->text).cells != shape_of(*drawing->rows).cells ||
           fail(&drawing->source.input->error, next->number - 1,
                "an empty line ends a board, and this one has one row; remove the empty lines "
                "between "
                "its rows");
}

static bool next_board(Source *source)
{
    Drawing *drawing = (Drawing *)source;
    if (!read_rows(drawing))
        return false;
    if (is_grid(drawing))
        return fail(
            &source->input->error, source->board.line,
            "a cell of a region is one character; tile-render -f tiling converts other grids");
    drawing->layout = infer_sparse_layout(drawing->rows, drawing->count, &drawing->cells);
    drawing->findings->warning = NULL;
    drawing->given = 0;
    Size size = {drawing->count, 1};
    for (size_t i = 0; i < drawing->count && cut_row(drawing, i); i++)
        size.cols = MAX(size.cols, drawing->text.length - 1);
    source->board.size.cols = size.cols;
    return !source->input->error.status && check_spacing(drawing) &&
           check_held(size, &source->input->error);
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Drawing *drawing = (Drawing *)source;
    Buffer *text = &drawing->text;
    if (drawing->given == drawing->count || !cut_row(drawing, drawing->given))
        return false;
    size_t padding = 1 + row->cols + OVERRUN - text->length;
    memset(buffer_space(text, padding), ' ', padding);
    for (char *cell = text->at + 1;
         (cell = memchr(cell, ' ', (size_t)(text->at + 1 + row->cols - cell)));) {
        *cell = '#';
        if (drawing->options->hole_mark != BLANK_LABEL)
            drawing->findings->warning =
                "blanks and the ends of short rows are taken to be outside the "
                "region; write # there to say so";
    }
    kernel()->scan_text(row, above, text->at + 1, row->cols);
    row->line = source->board.line + drawing->given++;
    return true;
}

static void close_drawing(Source *source)
{
    Drawing *drawing = (Drawing *)source;
    forget_rows(drawing);
    lines_free(&drawing->lines);
    free(drawing->rows);
    free(drawing->cells.at);
    free(drawing->text.at);
    free(drawing);
}

Source *drawn_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings)
{
    Drawing *drawing = allocate(1, sizeof *drawing);
    *drawing = (Drawing){{next_board, next_row, close_drawing, .input = input, .faults = faults},
                         options,
                         findings,
                         .lines = {input, &findings->hints, tiling_is_header,
                                   .keeps_blanks = options->empty_mark == BLANK_LABEL}};
    return &drawing->source;
}

bool drawn_is_next(Input *input, const ReadOptions *options)
{
    Input look = input_look(input, input_bookmark(input));
    Drawing *drawing = (Drawing *)drawn_source(&look, NULL, options, &(Findings){0});
    bool is_drawn = read_rows(drawing) && !is_grid(drawing), any_free = false, all_marks = true;
    for (size_t i = 0; i < drawing->count; i++) {
        RowShape shape = shape_of(drawing->rows[i]);
        any_free |= span_has(drawing->rows[i], '.');
        all_marks &= shape.marks == shape.cells;
    }
    input->error = look.error;
    close_drawing(&drawing->source);
    input_close(&look);
    return is_drawn && (any_free || all_marks);
}
