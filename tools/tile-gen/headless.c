#include "headless.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/kernel.h"
#include "core/tiling.h"

typedef struct {
    Source source;
    uint64_t rows;
    char *cells; /* from index 1 on */
    size_t capacity;
    size_t indent; /* of the board's first row */
} Headless;

static bool parts_cells(char c)
{
    return is_one_of(c, " \t,;\"");
}

/* Tiles come with doubled labels, so a line with neither those nor mostly . and # is prose. */
static bool is_title(Span line)
{
    size_t cells = 0, marks = 0, doubled = 0;
    char previous = 0;
    for (size_t i = 0; i < line.length; i++) {
        char c = line.at[i];
        if (parts_cells(c))
            continue;
        cells++;
        marks += c == '.' || c == '#';
        doubled += c == previous && c != '.' && c != '#' && c != '-' && c != '=';
        previous = c;
    }
    return !cells || 2 * (marks + 2 * doubled) < cells;
}

/* How many cells a title would have as a row; 0 if it has no . or #, and so is surely none. */
static size_t width_as_row(Span line)
{
    size_t cells = 0;
    for (size_t i = 0; i < line.length; i++)
        cells += !parts_cells(line.at[i]);
    return memchr(line.at, '.', line.length) || memchr(line.at, '#', line.length) ? cells : 0;
}

bool headless_skip_titles(Input *input, Span *line)
{
    uint64_t title_line = 0;
    size_t title_width = 0;
    while (input_filled_line(input, line) && input_is_text(input, *line)) {
        if (!tiling_is_header(*line) && is_title(*line)) {
            title_line = input->line;
            title_width = width_as_row(*line);
            continue;
        }
        if (title_width && title_line + 1 == input->line && title_width == width_as_row(*line))
            return fail(&input->error, title_line,
                        "this could be a title or a row; put an empty line after a title, or a "
                        "header, \"tiling ROWS COLS\", before the rows");
        input_unread(input);
        return true;
    }
    return false;
}

/* Whether two commas, semicolons or tabs stand between two cells. */
static bool has_empty_field(Span line)
{
    size_t separators = 0;
    bool after_cell = false;
    for (size_t i = 0; i < line.length; i++) {
        if (parts_cells(line.at[i])) {
            separators += is_one_of(line.at[i], ",;\t");
            continue;
        }
        if (after_cell && separators > 1)
            return true;
        after_cell = true;
        separators = 0;
    }
    return false;
}

static size_t indent_of(Span line)
{
    size_t indent = 0;
    for (size_t i = 0; i < line.length && parts_cells(line.at[i]); i++)
        indent += line.at[i] != '"';
    return indent;
}

/* Copies the line's cells to headless->cells and returns their count, or fails and returns 0. */
static size_t gather(Headless *headless, Span line)
{
    Input *input = headless->source.input;
    size_t count = 0;
    bool parted = false, touching = false;
    headless->cells = reserve(headless->cells, &headless->capacity, 1 + line.length + OVERRUN, 1);
    for (size_t i = 0; i < line.length; i++) {
        if (parts_cells(line.at[i]))
            continue;
        if (!is_visible(line.at[i]))
            return fail(&input->error, input->line,
                        "byte 0x%02x is no cell; a region is rows of . and #%s",
                        (unsigned char)line.at[i],
                        line.at[i] == '\r' ? ", and lines end in LF or CRLF" : "");
        if (count)
            *(parts_cells(line.at[i - 1]) ? &parted : &touching) = true;
        headless->cells[++count] = line.at[i];
    }
    headless->cells[0] = 0;
    memset(headless->cells + 1 + count, 0, OVERRUN);
    if (parted && touching)
        return fail(
            &input->error, input->line,
            "a cell of a region is one character; tile-render -f tiling converts other grids");
    return count;
}

static bool next_board(Source *source)
{
    Headless *headless = (Headless *)source;
    Span line;
    if (!headless_skip_titles(source->input, &line))
        return false;
    source->board = (Board){.size.cols = gather(headless, line), .line = source->input->line + 1};
    headless->rows = 0;
    headless->indent = indent_of(line);
    return source->board.size.cols;
}

/* Rows with an empty line after each would pass for boards of one row, none with a tiling. */
static void refuse_double_spacing(Headless *headless)
{
    Input *input = headless->source.input;
    Span line;
    if (headless->rows == 1 && headless_skip_titles(input, &line) &&
        gather(headless, line) == headless->source.board.size.cols)
        fail(&input->error, input->line,
             "an empty line ends a board, and this one has one row; "
             "remove the empty lines between its rows");
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Headless *headless = (Headless *)source;
    Span line;
    if (!input_line(source->input, &line))
        return false;
    size_t count = gather(headless, span_trim_end(line));
    if (!count) {
        refuse_double_spacing(headless);
        return false;
    }
    if (indent_of(line) != headless->indent || has_empty_field(line))
        return fail(&source->input->error, source->input->line,
                    "a blank or an empty field seems to stand for a cell; write # for a hole");
    if (count != row->cols)
        return fail(&source->input->error, source->input->line,
                    "the row has %zu cell%s, and the first, on line %" PRIu64 ", has %zu", count,
                    plural(count), source->board.line, row->cols);
    kernel()->scan_text(row, above, headless->cells + 1, count);
    row->line = source->input->line;
    headless->rows++;
    return true;
}

static void close_headless(Source *source)
{
    free(((Headless *)source)->cells);
    free(source);
}

Source *headless_source(Input *input, Faults *faults)
{
    Headless *headless = allocate(1, sizeof *headless);
    headless->source =
        (Source){next_board, next_row, close_headless, .input = input, .faults = faults};
    return &headless->source;
}
