#include "reader.h"

#include <stdlib.h>

#include "drawn.h"
#include "grid.h"
#include "guess.h"
#include "holes.h"
#include "list.h"
#include "split.h"
#include "tile/base/memory.h"
#include "tile/parse.h"
#include "tile/sweep.h"
#include "tile/tiling.h"

/* Long enough for a writer to reach its next line, and too short for a person to mind. */
enum { PATIENCE_MS = 100 };

struct Reader {
    const ReadOptions *options;
    Input input;
    uint64_t number;
    Faults faults;
    Findings findings;

    Source *source;
    bool may_switch; /* from grids to the tiling format */
    ListGuess list;
    HeldBoard held;
    Source *replay; /* of the held board */
    Sweep sweep;
    Holes holes;
};

static Reader *new_reader(const ReadOptions *options, uint64_t most_faults)
{
    Reader *reader = allocate(1, sizeof *reader);
    reader->options = options;
    reader->faults = (Faults){.most = most_faults, .base = options->base};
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
    reader_use_source(reader, NULL);
    sweep_free(&reader->sweep);
    faults_clear(&reader->faults);
    input_close(&reader->input);
    free(reader);
}

void reader_use_source(Reader *reader, Source *source)
{
    if (reader->source)
        reader->source->close(reader->source);
    reader->source = source;
    reader->may_switch = false;
}

static bool header_is_next(Input *input)
{
    Span line;
    if (!input_filled_line(input, &line))
        return false;
    input_unread(input);
    return tiling_is_header(line);
}

static void use_tiling_source(Reader *reader)
{
    const ReadOptions *options = reader->options;
    /* Where a surplus row would change more than its own board's verdict, it must be waited for. */
    bool patient = options->patient || options->last || options->guess || options->split ||
                   options->hold == HOLD_ALL;
    reader->findings.labels = (Meanings){0};
    reader->findings.hints.advice = NULL;
    reader_use_source(reader,
                      tiling_source(&reader->input, &reader->faults, patient ? -1 : PATIENCE_MS));
}

/* --guess and regions take a look at the whole input first, unless it starts with a header. */
static void choose_source(Reader *reader)
{
    const ReadOptions *options = reader->options;
    Input *input = &reader->input;
    bool is_open = options->from == FROM_AUTO || options->from == FROM_REGION;
    if (options->from == FROM_TILING || (is_open && header_is_next(input))) {
        use_tiling_source(reader);
        return;
    }
    if (options->from == FROM_REGION || (options->guess && is_open))
        input_keep(input);
    if (options->guess && is_open)
        reader->list = guess_list(input, options);
    bool drawn = options->from == FROM_REGION && region_is_drawn(input, options);
    reader_use_source(reader,
                      drawn ? region_source(input, &reader->faults, options, &reader->findings)
                            : grid_source(input, &reader->faults, options, &reader->findings,
                                          reader->list.widths));
    reader->may_switch = is_open;
}

/* A grid source stops at a header, and from there on the file is in the tiling format. */
static bool next_board(Reader *reader)
{
    Hints *hints = &reader->findings.hints;
    if (!reader->source)
        choose_source(reader);
    const char *advice = hints->advice;
    hints->advice = NULL;
    hints->has_blank_row = false;
    bool found = reader->source->next_board(reader->source);
    if (!found && reader->may_switch && header_is_next(&reader->input)) {
        use_tiling_source(reader);
        found = reader->source->next_board(reader->source);
    }
    if (!found) {
        hints->advice = reader->number ? advice : hints->advice;
        return false;
    }
    faults_clear(&reader->faults);
    held_free(&reader->held);
    reader->number++;
    return true;
}

static bool hold_board(Reader *reader)
{
    const ReadOptions *options = reader->options;
    do
        if (!held_load(&reader->held, reader->source, options->labels))
            return false;
    while ((options->last || options->guess) && next_board(reader));
    return !reader->input.error.status;
}

static bool read_list(Reader *reader)
{
    ReadOptions options = *reader->options;
    ListGuess *list = &reader->list;
    if (options.guess && !list->from) {
        input_keep(&reader->input);
        *list = guess_list(&reader->input, &options);
    }
    if (list->from) {
        input_rewind(&reader->input);
        options.from = list->from;
        options.expected.size = list->size;
    }
    if (!options.expected.size.rows || !check_held(options.expected.size, &reader->input.error) ||
        !list_read(&reader->input, &options, list->from ? list->base : options.base, &reader->held,
                   &reader->faults, &reader->findings.hints))
        return false;
    reader->number++;
    return true;
}

static bool find_board(Reader *reader)
{
    const ReadOptions *options = reader->options;
    if (is_listed(options->from) || (reader->list.from && reader->number))
        return !reader->number && read_list(reader);
    if (!next_board(reader))
        return reader->list.from && !reader->input.error.status && read_list(reader);
    reader->list.from = FROM_AUTO; /* of a list and a grid, the grid is judged */
    const Board *board = &reader->source->board;
    bool is_small = board->has_header && board->size.rows <= options->hold_up_to / board->size.cols;
    bool hold = is_small || options->hold >= (board->has_header ? HOLD_ALL : HOLD_GRIDS);
    return !(hold || options->last || options->split || options->guess) || hold_board(reader);
}

/*
 * --guess splits only where labels are plainly reused. Among unique ones, two that touch are
 * a bug.
 */
static bool should_split(const Reader *reader)
{
    const ReadOptions *options = reader->options;
    const Meanings *labels = &reader->findings.labels;
    return options->split ||
           (options->guess && !options->never_split && !reader->list.from &&
            !reader->held.board.has_header && !labels->has_walls && !labels->are_unique);
}

static void note_assumptions(Reader *reader)
{
    Findings *findings = &reader->findings;
    ListGuess list = reader->list;
    if (list.from)
        snprintf(findings->assumed, sizeof findings->assumed,
                 "--from %s --size " SIZE_FORMAT " --base %u",
                 list.from == FROM_LIST ? "list" : "corners", SIZE_ARGS(list.size), list.base);
    else
        snprintf(findings->assumed, sizeof findings->assumed, "--from %s%s%s",
                 findings->labels.form ? findings->labels.form : "tiling",
                 reader->number > 1 ? " --last" : "", findings->was_split ? " --split" : "");
}

bool reader_next_board(Reader *reader)
{
    Findings *findings = &reader->findings;
    Error *error = &reader->input.error;
    drop_replay(reader);
    if (!find_board(reader)) {
        const char *advice = findings->hints.advice;
        if (!reader->number && !error->status)
            fail(error, 0, "no board found%s%s", advice ? "; " : "", advice ? advice : "");
        return false;
    }
    findings->doubt.status = STATUS_YES;
    findings->was_split = findings->wrong_size = false;
    findings->holes = (Sightings){0};
    if (should_split(reader)) {
        if (reader->held.board.is_window)
            return fail(error, reader->held.board.line,
                        "--split needs a whole board, not a window");
        findings->was_split = split_pieces(&reader->held, &reader->faults, &findings->doubt);
    }
    if (reader->options->guess)
        note_assumptions(reader);
    if (reader->held.cols)
        reader->replay = held_source(&reader->held, &reader->input);
    bool one_hole = !reader_board(reader)->has_header && reader->options->from != FROM_REGION;
    reader->holes = (Holes){&reader->options->expected, &reader->faults, &findings->holes,
                            .one_only = one_hole};
    sweep_start(&reader->sweep, reader->replay ? reader->replay : reader->source);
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
    else
        faults_add(&reader->faults, FAULT_SIZE, NOWHERE, board->line,
                   "the board is " SIZE_FORMAT ", not " SIZE_FORMAT "%s", SIZE_ARGS(board->size),
                   SIZE_ARGS(size), turned ? "; --size is rows by columns" : "");
}

const Row *reader_next_row(Reader *reader)
{
    const Row *row = sweep_next(&reader->sweep);
    if (row) {
        holes_add_row(&reader->holes, reader_board(reader), row);
    } else {
        holes_finish(&reader->holes, reader_board(reader));
        check_size(reader);
    }
    return row;
}

const Board *reader_board(const Reader *reader)
{
    return reader->replay ? &reader->replay->board : &reader->source->board;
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

const HeldBoard *reader_held(const Reader *reader)
{
    return reader->replay ? &reader->held : NULL;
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
