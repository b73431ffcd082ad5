#include "reader.h"

#include <stdlib.h>

#include "boards.h"
#include "guess.h"
#include "holes.h"
#include "list.h"
#include "listed.h"
#include "split.h"
#include "tile/parse.h"

struct Reader {
    const ReadOptions *options; /* the caller's, or `guessed` */
    ReadOptions guessed;
    Input input;
    uint64_t number;
    bool has_ended; /* the one board that the options ask for has been found */
    Faults faults;
    Findings findings;

    Boards boards;
    HeldBoard held;
    Replay replay;
    Sweep stream, *sweep; /* the second is the first, or that of the replay */
    Holes holes;
};

static Reader *new_reader(const ReadOptions *options, uint64_t most_faults)
{
    Reader *reader = allocate(1, sizeof *reader);
    reader->options = options;
    reader->faults = (Faults){.most = most_faults, .base = options->base};
    reader->boards = (Boards){.input = &reader->input,
                              .options = options,
                              .faults = &reader->faults,
                              .findings = &reader->findings};
    return reader;
}

Reader *reader_open(const char *path, const ReadOptions *options, uint64_t most_faults)
{
    Reader *reader = new_reader(options, most_faults);
    input_open(&reader->input, path);
    return reader;
}

Reader *reader_open_bytes(const char *name, Span bytes, const ReadOptions *options,
                          uint64_t most_faults)
{
    Reader *reader = new_reader(options, most_faults);
    input_open_bytes(&reader->input, name, bytes);
    return reader;
}

void reader_close(Reader *reader)
{
    held_free(&reader->held);
    reader_use_source(reader, NULL);
    sweep_free(&reader->stream);
    sweep_free(&reader->replay.sweep);
    faults_clear(&reader->faults);
    input_close(&reader->input);
    free(reader);
}

void reader_use_source(Reader *reader, Source *source)
{
    boards_use(&reader->boards, source);
}

static void drop_held_board(Reader *reader)
{
    if (reader_held(reader))
        held_free(&reader->held);
}

static bool next_board(Reader *reader)
{
    if (!boards_next(&reader->boards))
        return false;
    drop_held_board(reader);
    reader->number++;
    return true;
}

static bool hold_board(Reader *reader)
{
    const ReadOptions *options = reader->options;
    do
        if (!held_load(&reader->held, reader->boards.source, options->labels))
            return false;
    while (options->last && !options->last_block && next_board(reader));
    return !reader->input.error.status;
}

static bool read_list(Reader *reader)
{
    Size size = size_to_read(reader->options);
    reader->number = size.rows && check_held(size, &reader->input.error) &&
                     list_read(&reader->input, reader->options, &reader->held, &reader->faults,
                               &reader->findings.hints);
    return reader->number;
}

static bool skip_to_last_board(Reader *reader)
{
    for (uint64_t block = 1; boards_next(&reader->boards); block++) {
        if (block == reader->options->last_block)
            return true;
        for (sweep_start(&reader->stream, reader->boards.source); sweep_next(&reader->stream);)
            continue;
    }
    return false;
}

static bool find_board(Reader *reader)
{
    if (reader->has_ended)
        return false;
    if (reader->options->guess && reader->options != &reader->guessed) {
        reader->guessed = guess_options(&reader->input, reader->options, &reader->number);
        reader->options = reader->boards.options = &reader->guessed;
    }
    const ReadOptions *options = reader->options;
    reader->has_ended = is_listed(options->from) || options->last_block;
    if (is_listed(options->from))
        return read_list(reader);
    if (!(options->last_block ? skip_to_last_board(reader) : next_board(reader)))
        return false;
    Size size = reader->boards.source->board.size; /* a grid's height is not known yet */
    bool is_small = size.rows && size.rows <= options->hold_up_to / size.cols;
    bool hold = is_small || options->hold >= (size.rows ? HOLD_ALL : HOLD_GRIDS);
    return !(hold || options->split || (options->last && !options->last_block)) ||
           hold_board(reader);
}

static void note_assumptions(Reader *reader)
{
    const ReadOptions *options = reader->options;
    Findings *findings = &reader->findings;
    if (is_listed(options->from))
        snprintf(findings->assumed, sizeof findings->assumed,
                 "--from %s --size " SIZE_FORMAT " --base %u", from_names[options->from],
                 SIZE_ARGS(size_to_read(options)), list_base(options));
    else
        snprintf(findings->assumed, sizeof findings->assumed, "--from %s%s%s",
                 from_names[findings->labels.from ? findings->labels.from : FROM_TILING],
                 reader->number > 1 ? " --last" : "", findings->was_split ? " --split" : "");
}

bool reader_next_board(Reader *reader)
{
    Findings *findings = &reader->findings;
    Error *error = &reader->input.error;
    drop_held_board(reader);
    if (!find_board(reader)) {
        const char *advice = findings->hints.advice;
        if (!reader->number && !error->status)
            fail(error, 0, "no board found%s%s", advice ? "; " : "", advice ? advice : "");
        return false;
    }
    if (findings->labels.listed)
        return fail(error, reader->boards.source->board.line,
                    "%s; if they are a grid, give --from grid",
                    listed_advice(findings->labels.listed));
    findings->doubt.status = STATUS_YES;
    findings->was_split = findings->wrong_size = findings->has_bad_piece = false;
    findings->holes = (Sightings){0};
    findings->ragged_rows = 0;
    if (reader->options->split) {
        if (reader->held.board.is_window)
            return fail(error, reader->held.board.line,
                        "--split needs a whole board, not a window");
        findings->was_split = split_pieces(&reader->held, &reader->faults, findings);
    }
    if (reader->options->guess)
        note_assumptions(reader);
    reader->sweep = reader->held.cols ? held_replay(&reader->held, &reader->replay)
                                      : sweep_start(&reader->stream, reader->boards.source);
    reader->holes = (Holes){
        .expected = &reader->options->expected, .faults = &reader->faults, .all = &findings->holes};
    return true;
}

static void check_size(Reader *reader)
{
    const Board *board = reader_board(reader);
    const Expected *expected = &reader->options->expected;
    Size size = expected->size;
    bool is_part = board->is_window && expected->whole_only;
    if (!is_part && (!size.rows || size_equal(size, board->size)))
        return;
    /* A missing or surplus row breaks the tiles along it; they would only bury the cause. */
    faults_clear(&reader->faults);
    reader->findings.wrong_size = true;
    bool turned = size_equal(size, (Size){board->size.cols, board->size.rows});
    if (is_part)
        faults_add(&reader->faults, FAULT_WINDOW, NOWHERE, board->line,
                   "this is a window, which says nothing about the rest of its board");
    else if (!rows_confirm_width(&reader->findings, board))
        faults_add(&reader->faults, FAULT_SIZE, NOWHERE, board->line,
                   "the rows differ in length, and the board should be " SIZE_FORMAT,
                   SIZE_ARGS(size));
    else
        faults_add(&reader->faults, FAULT_SIZE, NOWHERE, board->line,
                   "the board is " SIZE_FORMAT ", not " SIZE_FORMAT "%s", SIZE_ARGS(board->size),
                   SIZE_ARGS(size), turned ? "; --size is rows by columns" : "");
}

const Row *reader_next_row(Reader *reader)
{
    const Row *row = reader->input.error.status ? NULL : sweep_next(reader->sweep);
    if (row) {
        holes_add_row(&reader->holes, reader_board(reader), row);
        reader->findings.ragged_rows += row->ragged;
        reader->findings.has_bad_piece |= row->any_loose;
    } else {
        holes_finish(&reader->holes, reader_board(reader));
        check_size(reader);
    }
    return row;
}

const Board *reader_board(const Reader *reader)
{
    return &reader->sweep->source->board;
}

uint64_t reader_number(const Reader *reader)
{
    return reader->number;
}

Faults *reader_faults(Reader *reader)
{
    return &reader->faults;
}

const Findings *reader_findings(const Reader *reader)
{
    return &reader->findings;
}

HeldBoard *reader_held(Reader *reader)
{
    return reader->held.cols ? &reader->held : NULL;
}

const ReadOptions *reader_options(const Reader *reader)
{
    return reader->options;
}

const char *reader_name(const Reader *reader)
{
    return reader->input.name;
}

Error *reader_error(Reader *reader)
{
    return &reader->input.error;
}

Input *reader_input(Reader *reader)
{
    return &reader->input;
}
