#include "tiling.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "kernel/kernel.h"
#include "parse.h"

typedef struct {
    Source source;
    int patience;
    uint64_t rows; /* read so far */
    uint64_t arrived, padding;
    bool gap_reported;
} Tiling;

bool tiling_is_header(Span line)
{
    line = span_trim(line);
    if (line.length < 8 || memcmp(line.at, "tiling", 6) != 0 || !is_blank(line.at[6]))
        return false;
    Span rest = span_trim(span_from(line, 6));
    return is_digit(*rest.at) || (rest.length > 1 && *rest.at == '-' && is_digit(rest.at[1]));
}

Header tiling_header(const Board *board)
{
    Header header;
    char keys[96] = "";
    if (board->is_window)
        snprintf(keys, sizeof keys, " at=" CELL_FORMAT " of=" SIZE_FORMAT, CELL_ARGS(board->at, 0),
                 SIZE_ARGS(board->whole));
    snprintf(header.line, sizeof header.line, "tiling %" PRIu64 " %" PRIu64 "%s\n",
             SIZE_ARGS(board->size), keys);
    return header;
}

static bool parse_keys(Span rest, Board *board, Error *error)
{
    bool has_at = false, has_of = false, good = true;
    for (Span word; good && (word = span_word(&rest)).length;) {
        const char *equals = memchr(word.at, '=', word.length);
        if (!equals)
            return fail(error, 0, "header: \"%.*s\" is not key=value", SHOWN(word));
        Span key = {word.at, (size_t)(equals - word.at)}, value = span_from(word, key.length + 1);
        bool is_at = span_is(key, "at"), *seen = is_at ? &has_at : &has_of;
        if (!is_at && !span_is(key, "of"))
            return fail(error, 0, "header: unknown key \"%.*s\"", SHOWN(key));
        if (*seen)
            return fail(error, 0, "header: the key \"%.*s\" stands twice", SHOWN(key));
        *seen = true;
        good = is_at ? parse_cell(value, "header: at", 0, &board->at, error)
                     : parse_size(value, "header: of", &board->whole, error);
    }
    board->is_window = has_at;
    return good && (has_at == has_of || fail(error, 0, "header: a window needs both at= and of="));
}

static bool parse_header(Span line, Board *board, Error *error)
{
    if (memchr(line.at, '\r', line.length))
        return fail(error, 0, "lines end in CR alone; convert them with tr '\\r' '\\n'");
    span_word(&line);
    Span rows = span_word(&line), cols = span_word(&line);
    if (!cols.length)
        return fail(error, 0,
                    "a header is \"tiling ROWS COLS\"; if this is a title, use --from grid");
    if (!parse_number(rows, "header: rows", 1, MAX_SIDE, &board->size.rows, error) ||
        !parse_number(cols, "header: columns", 1, MAX_COLS, &board->size.cols, error) ||
        !parse_keys(line, board, error))
        return false;
    return !board->is_window || window_fits((Window){board->at, board->size}, board->whole) ||
           fail(error, 0, "header: the window does not fit in its " SIZE_FORMAT " board",
                SIZE_ARGS(board->whole));
}

/* After a board: is this line one row too many, as opposed to a header or a remark? */
static bool is_surplus(const Board *board, Span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!is_visible(line.at[i]))
            return false;
    return board->size.cols && line.length > board->size.cols / 2;
}

/* Reads the rows that follow a whole board. `first` is set to the line of the first. */
static uint64_t count_surplus_rows(Source *source, int patience, uint64_t *first)
{
    uint64_t surplus = 0;
    for (Span line; input_ready(source->input, patience) && input_line(source->input, &line);) {
        line = span_trim_end(line);
        if (line.length && !is_surplus(&source->board, line)) {
            input_unread(source->input);
            break;
        }
        if (line.length && !surplus++)
            *first = source->input->line;
    }
    return surplus;
}

/* Looks at a wide board's first line before any memory is spent on its rows. */
static bool first_row_is_far_too_short(Source *source)
{
    uint64_t cols = source->board.size.cols;
    Span line = span_of("");
    if (padding_is_fair(cols, 0))
        return false;
    if (input_line(source->input, &line))
        input_unread(source->input);
    return line.length < cols && !padding_is_fair(cols - line.length, line.length);
}

static bool next_board(Source *source)
{
    Tiling *tiling = (Tiling *)source;
    Input *input = source->input;
    Span line;
    if (!input_filled_line(input, &line) || !input_is_text(input, line))
        return false;
    if (tiling_is_header(line)) {
        *tiling = (Tiling){.source = *source, .patience = tiling->patience};
        source->board = (Board){.line = input->line, .is_literal = true};
        if (parse_header(line, &source->board, &input->error)) {
            source->has_no_rows = first_row_is_far_too_short(source);
            return true;
        }
    } else if (is_surplus(&source->board, line)) {
        uint64_t first = input->line;
        count_surplus_rows(source, -1, &(uint64_t){0});
        if (!input->error.status)
            fail_as(&input->error, STATUS_NO, "the board has more rows than its header says");
        input->error.line = first;
        return false;
    } else {
        fail(&input->error, 0, "expected a header, \"tiling ROWS COLS\", and found \"%.*s\"",
             SHOWN(line));
    }
    input->error.line = input->line;
    return false;
}

/* The line of the board's next row, if it has one. */
static bool row_line(Tiling *tiling, Span *line)
{
    Source *source = &tiling->source;
    uint64_t expected = source->input->line + 1;
    bool found = input_filled_line(source->input, line);
    if (found && tiling_is_header(*line)) {
        input_unread(source->input);
        found = false;
    }
    if (!found) {
        source->board.cut_short = true;
        faults_add(source->faults, FAULT_SIZE, NOWHERE, expected,
                   "the board is cut short: it has %" PRIu64 " of its %" PRIu64 " rows",
                   tiling->rows, source->board.size.rows);
    } else if (source->input->line != expected && !tiling->gap_reported) {
        tiling->gap_reported = true;
        faults_add(source->faults, FAULT_RAGGED, NOWHERE, expected,
                   "an empty line inside the board; they may stand only between boards");
    }
    return found;
}

static void report_strange_byte(Source *source, Row *row, Cell first, Span line)
{
    size_t col = 0;
    while (is_visible(line.at[col]))
        col++;
    row->ragged = true;
    first.col += col;
    faults_add(source->faults, FAULT_CHARACTER, first, row->line,
               "%s (byte 0x%02x) is not a label; a cell is one visible ASCII character",
               is_blank(line.at[col]) ? "a blank" : "this", (unsigned char)line.at[col]);
}

static bool skip_board(Tiling *tiling)
{
    Span line;
    while (tiling->rows < tiling->source.board.size.rows && row_line(tiling, &line))
        tiling->rows++;
    tiling->source.board.cut_short = true;
    return false;
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Tiling *tiling = (Tiling *)source;
    const Board *board = &source->board;
    Span line;
    if (tiling->rows == board->size.rows) {
        uint64_t first = 0, surplus = count_surplus_rows(source, tiling->patience, &first);
        if (surplus)
            faults_add(source->faults, FAULT_SIZE, NOWHERE, first,
                       "the board has %" PRIu64 " row%s more than the %" PRIu64 " of its header",
                       surplus, plural(surplus), board->size.rows);
        return false;
    }
    if (!row_line(tiling, &line))
        return false;

    Cell first = {board->at.row + tiling->rows++, board->at.col};
    size_t cols = (size_t)board->size.cols, cells = MIN(line.length, cols);
    tiling->arrived += cells;
    tiling->padding += cols - cells;
    if (line.length != cols) {
        if (!input_is_text(source->input, line))
            return false;
        faults_add(source->faults, FAULT_RAGGED, first, source->input->line,
                   "the row has %zu character%s, and the header says %zu", line.length,
                   plural(line.length), cols);
    }
    if (source->has_no_rows || !padding_is_fair(tiling->padding, tiling->arrived))
        return skip_board(tiling);
    if (line.length != cols)
        row_clear(row);
    row->line = source->input->line;
    row->ragged = line.length != cols;
    if (!kernel()->scan_text(row, above, line.at, cells) && !row->ragged &&
        input_is_text(source->input, line))
        report_strange_byte(source, row, first, line);
    return !source->input->error.status;
}

static void close_source(Source *source)
{
    free(source);
}

Source *tiling_source(Input *input, Faults *faults, int patience)
{
    Tiling *tiling = allocate(1, sizeof *tiling);
    tiling->source = (Source){.next_board = next_board,
                              .next_row = next_row,
                              .close = close_source,
                              .input = input,
                              .faults = faults};
    tiling->patience = patience;
    return &tiling->source;
}
