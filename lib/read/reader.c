#include "reader.h"

#include "core/tiling.h"
#include "grid.h"
#include "list.h"
#include "split.h"

/* Long enough for a writer to reach its next line, and too short for a person to mind. */
enum { PATIENCE_MS = 100 };

void reader_open(Reader *reader, const char *path, const ReadOptions *wanted, uint64_t most_faults)
{
    *reader = (Reader){.wanted = wanted, .faults = {.most = most_faults, .base = wanted->base}};
    input_open(&reader->input, path);
}

static void drop_replay(Reader *reader)
{
    if (reader->replay)
        reader->replay->close(reader->replay);
    reader->replay = NULL;
    held_free(&reader->held);
}

void reader_close(Reader *reader)
{
    drop_replay(reader);
    if (reader->source)
        reader->source->close(reader->source);
    sweep_free(&reader->sweep);
    faults_clear(&reader->faults);
    input_close(&reader->input);
}

static bool header_is_next(Input *input)
{
    Span line;
    if (!input_filled_line(input, &line))
        return false;
    input_unread(input);
    return tiling_is_header(line);
}

/* A grid source stops at a header, and from there on the file is in the tiling format. */
static bool move_source_on(Reader *reader)
{
    const ReadOptions *wanted = reader->wanted;
    Input *input = &reader->input;
    if (!reader->source && wanted->from != FROM_TILING) {
        reader->source = grid_source(input, &reader->faults, wanted, &reader->hints);
        reader->may_switch = wanted->from == FROM_AUTO;
    }
    if (reader->source) {
        if (reader->source->next_board(reader->source))
            return true;
        if (!reader->may_switch || !header_is_next(input))
            return false;
        reader->source->close(reader->source);
    }
    reader->may_switch = false;
    reader->hints.advice = NULL;
    reader->source = tiling_source(input, &reader->faults, wanted->patient ? -1 : PATIENCE_MS);
    return reader->source->next_board(reader->source);
}

static bool next_board(Reader *reader)
{
    if (!move_source_on(reader))
        return false;
    faults_clear(&reader->faults);
    held_free(&reader->held);
    reader->number++;
    return true;
}

static bool hold_board(Reader *reader)
{
    do
        if (!held_load(&reader->held, reader->source, reader->wanted->labels))
            return false;
    while (reader->wanted->last && next_board(reader));
    return !reader->input.error.status;
}

static bool find_board(Reader *reader)
{
    const ReadOptions *wanted = reader->wanted;
    if (wanted->from >= FROM_LIST) {
        if (reader->number ||
            !list_read(&reader->input, wanted, &reader->held, &reader->faults, &reader->hints))
            return false;
        reader->number++;
        return true;
    }
    if (!next_board(reader))
        return false;
    bool hold = wanted->hold >= (reader->source->board.has_header ? HOLD_ALL : HOLD_GRIDS);
    return !(hold || wanted->last || wanted->split) || hold_board(reader);
}

bool reader_board(Reader *reader)
{
    Error *error = &reader->input.error;
    drop_replay(reader);
    if (!find_board(reader)) {
        const char *advice = reader->hints.advice;
        if (!reader->number && !error->status)
            fail(error, 0, "no board found%s%s", advice ? "; " : "", advice ? advice : "");
        return false;
    }
    reader->doubt.status = STATUS_YES;
    reader->was_split = reader->wrong_size = false;
    if (reader->wanted->split) {
        if (reader->held.board.is_window)
            return fail(error, reader->held.board.line,
                        "--split needs a whole board, not a window");
        reader->was_split = split_pieces(&reader->held, &reader->faults, &reader->doubt);
    }
    if (reader->held.cols)
        reader->replay = held_source(&reader->held, &reader->input);
    Source *source = reader->replay ? reader->replay : reader->source;
    reader->board = &source->board;
    bool one_hole = !source->board.has_header;
    reader->holes =
        (Holes){.wanted = reader->wanted, .faults = &reader->faults, .one_only = one_hole};
    sweep_start(&reader->sweep, source);
    return true;
}

static void check_size(Reader *reader)
{
    const Board *board = reader->board;
    Size size = reader->wanted->size;
    if (board->is_window && reader->wanted->whole_only) {
        faults_clear(&reader->faults);
        faults_add(&reader->faults, FAULT_WINDOW, NOWHERE, board->line,
                   "this is a window, which says nothing about the rest of its board");
        reader->wrong_size = true;
    } else if (size.rows && !size_equal(size, board->size)) {
        /* A missing or surplus row breaks the tiles along it; they would only bury the cause. */
        faults_clear(&reader->faults);
        bool turned = size_equal(size, (Size){board->size.cols, board->size.rows});
        faults_add(&reader->faults, FAULT_SIZE, NOWHERE, board->line,
                   "the board is " SIZE_FORMAT ", not " SIZE_FORMAT "%s", SIZE_ARGS(board->size),
                   SIZE_ARGS(size), turned ? "; --size is rows by columns" : "");
        reader->wrong_size = true;
    }
}

const Row *reader_row(Reader *reader)
{
    const Row *row = sweep_next(&reader->sweep);
    if (row) {
        holes_add_row(&reader->holes, reader->board, row);
    } else {
        holes_finish(&reader->holes, reader->board);
        check_size(reader);
    }
    return row;
}

Status reader_warn(Reader *reader)
{
    faults_sort(&reader->faults);
    Error error;
    for (size_t i = 0; i < reader->faults.length; i++) {
        const Fault *fault = &reader->faults.kept[i];
        if (cell_equal(fault->cell, NOWHERE))
            fail(&error, fault->line, "%s", fault->message);
        else
            fail(&error, fault->line, "cell " CELL_FORMAT ": %s",
                 CELL_ARGS(fault->cell, reader->wanted->base), fault->message);
        cli_report(reader->input.name, &error);
    }
    if (reader->faults.count)
        return STATUS_NO;
    return reader->doubt.status ? cli_report(reader->input.name, &reader->doubt) : STATUS_YES;
}

Status reader_finish(Reader *reader, Status status)
{
    const Error *error = &reader->input.error;
    if (error->status)
        cli_report(reader->input.name, error);
    reader_close(reader);
    return error->status > status ? error->status : status;
}
