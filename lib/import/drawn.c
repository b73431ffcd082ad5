#include "drawn.h"

#include <stdlib.h>

#include "drawnline.h"
#include "intlist.h"
#include "layout/scanner.h"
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
    IntList offsets; /* of their line numbers from the board's */
    size_t widest;   /* the most cells in one of them */
    size_t plain;    /* how many of them are only . and # */
    Size stated;     /* by the line above them, or 0x0 */
    Layout layout;
    Cells cells;
    Buffer text; /* of the latest row, as in tiling(5) */
} DrawnRegion;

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

/* The caller frees the text. */
static Span with_usual_marks(const ReadOptions *options, Span rest)
{
    char *copy = allocate(rest.length + 1, 1);
    size_t length = 0;
    while (rest.length) {
        const char *at = rest.at;
        span_character(&rest);
        copy[length++] = cell_for(options, (Span){at, (size_t)(rest.at - at)});
    }
    return (Span){copy, length};
}

static void add_row(DrawnRegion *drawing, Span row, RowShape shape, uint64_t line)
{
    if (!drawing->count)
        drawing->source.board = (Board){.line = line};
    drawing->rows = reserve(drawing->rows, &drawing->capacity, drawing->count + 1, sizeof(Span));
    drawing->rows[drawing->count++] = row;
    intlist_add(&drawing->offsets, (uint32_t)(line - drawing->source.board.line));
    drawing->widest = MAX(drawing->widest, shape.cells);
    drawing->plain += shape.marks == shape.cells;
}

static void forget_rows(DrawnRegion *drawing)
{
    while (drawing->count)
        free((char *)drawing->rows[--drawing->count].at);
    drawing->offsets.count = drawing->widest = drawing->plain = 0;
    drawing->stated = (Size){0};
}

/* Passes over the titles and the size above a board. False if no board follows, or on an error. */
static bool skip_titles(DrawnRegion *drawing)
{
    Lines *lines = &drawing->lines;
    Span title = {0};
    bool is_row = false, may_be_row = false;
    for (const Line *line; !is_row && (line = lines_peek(lines, 0));) {
        Span text = with_usual_marks(drawing->options, line->text);
        RowShape shape = shape_of(text), above = shape_of(title);
        bool is_size = is_size_line(lines, shape, &drawing->stated);
        is_row = !is_size && !is_title(shape);
        may_be_row =
            is_row && !line->gap &&
            ((above.marks && above.cells == shape.cells) || holds_cells(title, shape.cells));
        if (may_be_row)
            fail(&lines->input->error, line->number - 1,
                 "this could be a title or a row; put an empty line after a title, and no words "
                 "beside a row");
        free((char *)title.at);
        title = (Span){text.at, is_size ? 0 : text.length};
        if (!is_row)
            lines_take(lines);
    }
    free((char *)title.at);
    return is_row && !may_be_row;
}

/* Whether the board has the rows that its stated size calls for, one way round or the other. */
static bool is_complete(const DrawnRegion *drawing)
{
    Size size = drawing->stated;
    uint64_t least = MIN(size.rows, size.cols);
    return drawing->count >= MAX(size.rows, size.cols) ||
           (drawing->count == least && drawing->widest > least);
}

/* Whether the next line, which is `text`, is not a further row of the board. */
static bool ends_board(DrawnRegion *drawing, const Line *line, Span text, RowShape shape)
{
    if (line->gap && is_complete(drawing))
        return true;
    if (!shape.cells)
        return line->is_rule && !drawing->lines.keeps_blanks;
    Span above = drawing->rows[drawing->count - 1];
    bool has_other_width = shape.cells != shape_of(above).cells;
    if (drawing->plain == drawing->count && (has_other_width || shape.parted) && is_title(shape) &&
        has_prose(text))
        return !holds_cells(text, drawing->widest);
    bool is_unlike_rows = !shape.marks && has_other_width &&
                          !span_has(above, text.at[skip_classes(text, 0, BETWEEN_CELLS)]);
    return (is_unlike_rows || (drawing->stated.rows && is_complete(drawing))) &&
           is_size_line(&drawing->lines, shape, &(Size){0});
}

static bool read_rows(DrawnRegion *drawing)
{
    forget_rows(drawing);
    if (!skip_titles(drawing))
        return false;
    for (const Line *line; (line = lines_peek(&drawing->lines, 0)); lines_take(&drawing->lines)) {
        Span text = with_usual_marks(drawing->options, line->text);
        RowShape shape = shape_of(text);
        if (drawing->count && ends_board(drawing, line, text, shape)) {
            free((char *)text.at);
            break;
        }
        add_row(drawing, text, shape, line->number);
    }
    return true;
}

/* Whether the rows have words, or labels of several characters. */
static bool is_grid(const DrawnRegion *drawing)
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

/* Fails if a row among plain ones has words beside it. Read as a grid, it would pass for text. */
static bool check_notes(DrawnRegion *drawing)
{
    size_t width = 0;
    for (size_t i = 0; drawing->plain && i < drawing->count; i++)
        width = MAX(width, shape_of(drawing->rows[i]).marks);
    for (size_t i = 0; drawing->plain && i < drawing->count; i++) {
        Span row = drawing->rows[i];
        RowShape shape = shape_of(row);
        bool is_mixed = shape.marks < shape.cells && (shape.parted || is_title(shape));
        if (is_mixed && holds_cells(row, width) && has_prose(row))
            return fail(&drawing->source.input->error,
                        drawing->source.board.line + drawing->offsets.at[i],
                        "this row has words beside it; leave only its cells");
    }
    return true;
}

/* Puts a row's cells in drawing->text, after one spare byte. What it leaves out is outside. */
static bool cut_row(DrawnRegion *drawing, size_t index)
{
    const Layout *layout = &drawing->layout;
    Error *error = &drawing->source.input->error;
    uint64_t line = drawing->source.board.line + drawing->offsets.at[index];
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
        bool is_separator = cell.length && is_in(*cell.at, BETWEEN_CELLS);
        if (is_separator && filled &&
            skip_classes(row, (size_t)(cell.at - row.at), BETWEEN_CELLS) < row.length)
            return fail(error, line, "\"%c\" parts only some of the cells; give each row a line",
                        *cell.at);
        filled += cell.length && !is_separator;
        if (!is_separator)
            buffer_append(&drawing->text, cell.length ? cell : span_of(" "));
    }
    return true;
}

/* Rows with an empty line after each would pass for boards of one row, none with a tiling. */
static bool check_spacing(DrawnRegion *drawing)
{
    const Line *next = lines_peek(&drawing->lines, 0);
    return drawing->count > 1 || !next ||
           shape_of(next->text).cells != shape_of(*drawing->rows).cells ||
           fail(&drawing->source.input->error, next->number - 1,
                "an empty line ends a board, and this one has one row; remove the empty lines "
                "between its rows");
}

static bool check_size(DrawnRegion *drawing, Size size)
{
    Size stated = drawing->stated;
    if (!stated.rows)
        return check_spacing(drawing);
    return size_equal(size, stated) || size_equal(size, (Size){stated.cols, stated.rows}) ||
           fail(&drawing->source.input->error, drawing->source.board.line,
                "the region is " SIZE_FORMAT ", and the line above it says " SIZE_FORMAT
                "; remove that line if it is no size",
                SIZE_ARGS(size), SIZE_ARGS(stated));
}

static bool next_board(Source *source)
{
    DrawnRegion *drawing = (DrawnRegion *)source;
    if (!read_rows(drawing) || !check_notes(drawing))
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
    return !source->input->error.status && check_size(drawing, size) &&
           check_held(size, &source->input->error);
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    DrawnRegion *drawing = (DrawnRegion *)source;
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
    row->line = source->board.line + drawing->offsets.at[drawing->given++];
    return true;
}

static void close_drawing(Source *source)
{
    DrawnRegion *drawing = (DrawnRegion *)source;
    forget_rows(drawing);
    lines_free(&drawing->lines);
    free(drawing->rows);
    free(drawing->offsets.at);
    free(drawing->cells.at);
    free(drawing->text.at);
    free(drawing);
}

Source *drawn_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings)
{
    DrawnRegion *drawing = allocate(1, sizeof *drawing);
    *drawing = (DrawnRegion){
        .source = {next_board, next_row, close_drawing, .input = input, .faults = faults},
        .options = options,
        .findings = findings,
        .lines = {input, &findings->hints, tiling_is_header,
                  .keeps_blanks = options->empty_mark == BLANK_LABEL}};
    return &drawing->source;
}

bool drawn_is_next(Input *input, const ReadOptions *options)
{
    Input look = input_look(input, input_bookmark(input));
    DrawnRegion *drawing = (DrawnRegion *)drawn_source(&look, NULL, options, &(Findings){0});
    scanner_refuse_picture(&drawing->lines);
    bool is_drawn =
        !look.error.status && read_rows(drawing) && check_notes(drawing) && !is_grid(drawing);
    bool is_region = drawing->plain == drawing->count;
    for (size_t i = 0; i < drawing->count; i++)
        is_region |= span_has(drawing->rows[i], '.');
    input->error = look.error;
    close_drawing(&drawing->source);
    input_close(&look);
    return is_drawn && is_region;
}
