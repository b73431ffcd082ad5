#include "cses.h"

#include <stdlib.h>

#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"

typedef struct {
    Source source;
    const ReadOptions *options;
    uint64_t rows;
} Letters;

/* Chu and Johnsonbaugh's theorem. The checker shares no reasoning with tile-gen, on purpose. */
static bool has_tiling(Size size)
{
    uint64_t narrow = MIN(size.rows, size.cols), wide = MAX(size.rows, size.cols);
    return narrow * wide % 3 == 0 && narrow > 1 && !(narrow == 3 && wide % 2);
}

bool cses_claims_tiling(Reader *reader, uint64_t number, Verdict *verdict)
{
    Input *input = reader_input(reader);
    Size size = reader_options(reader)->expected.size;
    Span line = span_of("");
    if (input_filled_line(input, &line) && input_is_text(input, line))
        line = span_trim(line);
    else if (!input->error.status)
        fail_as(&input->error, number > 1 ? STATUS_NO : STATUS_TROUBLE,
                "the output ends before this task's YES or NO");
    if (!input->error.status && span_is(line, "YES"))
        return true;
    if (!input->error.status && !span_is(line, "NO"))
        fail(&input->error, input->line, "expected YES or NO, and found \"%.*s\"", SHOWN(line));

    if (input->error.status) {
        *verdict = verdict_of_error(input->name, number, &input->error);
        return false;
    }
    *verdict = (Verdict){.file = input->name,
                         .number = number,
                         .status = has_tiling(size) ? STATUS_NO : STATUS_YES,
                         .board.size = size,
                         .said_no = true,
                         .faults.most = reader_faults(reader)->most};
    if (verdict->status)
        faults_add(&verdict->faults, FAULT_ANSWER, NOWHERE, input->line,
                   "the answer is NO, but the board has a tiling");
    return false;
}

static bool next_board(Source *source)
{
    Letters *letters = (Letters *)source;
    source->board = (Board){
        .size = letters->options->expected.size, .line = source->input->line, .is_literal = true};
    letters->rows = 0;
    return true;
}

static bool is_row_of_capitals(Span line, size_t cols)
{
    for (size_t i = 0; i < line.length; i++)
        if (!is_upper(line.at[i]))
            return false;
    return line.length == cols;
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Letters *letters = (Letters *)source;
    Span line;
    if (letters->rows == source->board.size.rows)
        return false;
    bool found = input_filled_line(source->input, &line);
    if (!found || !is_row_of_capitals(span_trim(line), row->cols)) {
        faults_add(source->faults, found ? FAULT_RAGGED : FAULT_SIZE, NOWHERE,
                   source->input->line + !found, "expected a row of %zu letters from A to Z",
                   row->cols);
        source->board.cut_short = true;
        return false;
    }
    kernel()->scan_text(row, above, span_trim(line).at, row->cols);
    row->line = source->input->line;
    letters->rows++;
    return true;
}

static void close_letters(Source *source)
{
    free(source);
}

Source *cses_source(Reader *reader)
{
    Letters *letters = allocate(1, sizeof *letters);
    letters->source = (Source){.next_board = next_board,
                               .next_row = next_row,
                               .close = close_letters,
                               .input = reader_input(reader),
                               .faults = reader_faults(reader)};
    letters->options = reader_options(reader);
    return &letters->source;
}
