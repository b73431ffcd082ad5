#include "headless.h"

#include <stdlib.h>

#include "kernel/kernel.h"
#include "memory.h"
#include "tiling.h"

typedef struct {
    Source source;
    uint64_t rows;
    char *cells; /* from index 1 on */
    size_t room;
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

bool headless_skip_titles(Input *input, Span *line)
{
    while (input_filled_line(input, line) && input_is_text(input, *line))
        if (tiling_is_header(*line) || !is_title(*line)) {
            input_unread(input);
            return true;
        }
    return false;
}

/* Copies the line's cells to headless->cells and returns their count, or fails and returns 0. */
static size_t gather(Headless *headless, Span line)
{
    Input *input = headless->source.input;
    size_t count = 0;
    bool parted = false, touching = false;
    headless->cells = reserve(headless->cells, &headless->room, 1 + line.length + OVERRUN, 1);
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
