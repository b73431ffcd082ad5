#include "reading.h"

#include <stdlib.h>

#include "tile/base/memory.h"
#include "tile/parse.h"

enum { WARNED_FAULTS = 10 };

const Option reading_options[] = {
    {'s', "size", "SIZE", "the size that the board must have: 8, 2^3 or 5x8"},
    {OPTION_HOLE, "hole", "R,C", "where its hole must be, or \"none\"; repeat it for several"},
    {OPTION_BOARD, "board", "FILE", "take the size and the holes from this board"},
    {OPTION_GUESS, "guess", NULL, "work out --from, --last and --split for one answer"},
    {OPTION_FROM, "from", "FORMAT", "auto, tiling, grid, outline, color, list or corners"},
    {OPTION_LAST, "last", NULL, "read only the last board of each file"},
    {OPTION_SPLIT, "split", NULL, "allow touching tiles to share a label"},
    {OPTION_HOLE_MARK, "hole-mark", "TEXT", "only cells with this mark are holes"},
    {OPTION_EMPTY_MARK, "empty-mark", "TEXT",
     "only cells with this mark are uncovered, or \"none\""},
    {OPTION_BASE, "base", "N", "count rows and columns from 0 (the default) or 1"},
    {0},
};

static Label mark_named(const char *option, const char *argument)
{
    Span text = span_trim(span_of(argument));
    if (text.length > MAX_LABEL)
        cli_fail("%s: a mark has at most %d bytes", option, MAX_LABEL);
    return label_of(text);
}

static void add_hole(Reading *reading, const char *argument)
{
    reading->holes = reserve(reading->holes, &reading->hole_capacity, reading->hole_count + 1,
                             sizeof *reading->holes);
    reading->holes[reading->hole_count++] = argument;
}

void reading_option(Reading *reading, int key, const char *argument)
{
    ReadOptions *options = &reading->options;
    Error error;
    if (key == 's' && !parse_size(span_of(argument), "--size", &options->expected.size, &error))
        cli_fail("%s", error.text);
    if (key == OPTION_HOLE)
        add_hole(reading, argument);
    if (key == OPTION_BOARD)
        reading->board = argument;
    if (key == OPTION_FROM)
        options->from = (From)CLI_CHOICE("--from", argument, from_names);
    if (key == OPTION_HOLE_MARK)
        options->hole_mark = mark_named("--hole-mark", argument);
    if (key == OPTION_EMPTY_MARK)
        options->empty_mark =
            strcmp(argument, "none") == 0 ? NO_MARK : mark_named("--empty-mark", argument);
    if (key == OPTION_BASE)
        options->base = (unsigned)cli_number("--base", argument, 0, 1);
    reading->has_base |= key == OPTION_BASE;
    options->last |= key == OPTION_LAST;
    options->split |= key == OPTION_SPLIT;
    options->guess |= key == OPTION_GUESS;
    if (options->hole_mark && options->hole_mark == options->empty_mark)
        cli_fail("--hole-mark and --empty-mark must differ");
}

static int compare_cells(const void *a, const void *b)
{
    return cell_before(*(const Cell *)b, *(const Cell *)a) -
           cell_before(*(const Cell *)a, *(const Cell *)b);
}

void reading_settle_holes(Reading *reading, const char *name)
{
    Expected *expected = &reading->options.expected;
    unsigned base = reading->options.base;
    Cell *holes = allocate(reading->hole_count, sizeof *holes);
    size_t count = 0;
    Error error;
    for (size_t i = 0; i < reading->hole_count; i++) {
        if (strcmp(reading->holes[i], "none") == 0)
            continue;
        if (!parse_cell(span_of(reading->holes[i]), name, base, &holes[count], &error) ||
            (expected->size.rows && !check_hole(holes[count], expected->size, base, &error)))
            cli_fail("%s", error.text);
        count++;
    }
    if (count && count < reading->hole_count)
        cli_fail("--hole none does not go with another --hole");
    qsort(holes, count, sizeof *holes, compare_cells);
    for (size_t i = 0; i < count; i++)
        if (!i || !cell_equal(holes[i], holes[i - 1]))
            holes[expected->hole_count++] = holes[i];
    expected->holes = holes;
    expected->has_holes = expected->hole_was_typed = true;
}

static void collect_holes(Expected *expected, Reader *reader)
{
    Cell *holes = NULL;
    size_t capacity = 0;
    for (const Row *row; (row = reader_next_row(reader));)
        for (size_t w = 0, col; w < row->words; w++)
            FOR_EACH_BIT (col, row->hole[w], w) {
                holes = reserve(holes, &capacity, expected->hole_count + 1, sizeof *holes);
                holes[expected->hole_count++] = (Cell){row->index, col};
            }
    expected->holes = holes;
    expected->has_holes = true;
    expected->size = reader_board(reader)->size;
}

static void settle_board(Reading *reading)
{
    ReadOptions *given = &reading->options;
    ReadOptions options = {.from = FROM_REGION,
                           .base = given->base,
                           .hole_mark = given->hole_mark,
                           .empty_mark = given->empty_mark,
                           .expected.whole_only = true,
                           .patient = true};
    cli_say_waiting(reading->board, "a region");
    Reader *reader = reader_open(reading->board, &options, 1);
    Faults *faults = reader_faults(reader);
    Error *error = reader_error(reader);
    if (reader_next_board(reader))
        collect_holes(&given->expected, reader);
    faults_sort(faults);
    if (faults->count && !error->status)
        fail(error, faults->kept->line, "%s", faults->kept->message);
    if (error->status)
        cli_fail_on(reader_name(reader), error);
    if (reader_findings(reader)->warning)
        cli_warn("%s: %s", reader_name(reader), reader_findings(reader)->warning);
    reader_close(reader);
}

void reading_settle(Reading *reading)
{
    ReadOptions *options = &reading->options;
    Expected *expected = &options->expected;
    Error error;
    if (reading->board && (reading->hole_count || expected->size.rows))
        cli_fail("--board gives the size and the holes, so leave out --size and --hole");
    if (reading->hole_count)
        reading_settle_holes(reading, "--hole");
    if (reading->board)
        settle_board(reading);
    expected->whole_only |= expected->size.rows || expected->has_holes;
    if (!is_listed(options->from) || (options->guess && !expected->size.rows))
        return;
    if (!expected->size.rows)
        cli_fail("a list of tiles does not say how large its board is; give --size");
    if (!check_held(expected->size, &error))
        cli_fail("%s", error.text);
}

Status reading_warn(Reader *reader)
{
    Faults *faults = reader_faults(reader);
    const Error *doubt = &reader_findings(reader)->doubt;
    Error error;
    faults_sort(faults);
    for (size_t i = 0; i < faults->length; i++) {
        const Fault *fault = &faults->kept[i];
        if (cell_equal(fault->cell, NOWHERE))
            fail(&error, fault->line, "%s", fault->message);
        else
            fail(&error, fault->line, "cell " CELL_FORMAT ": %s",
                 CELL_ARGS(fault->cell, faults->base), fault->message);
        cli_report(reader_name(reader), &error);
    }
    if (faults->count)
        return STATUS_NO;
    return doubt->status ? cli_report(reader_name(reader), doubt) : STATUS_YES;
}

Status reading_each_board(const char *path, const ReadOptions *options,
                          Status (*visit)(Reader *reader), Status surplus)
{
    Reader *reader = reader_open(path, options, WARNED_FAULTS);
    Error *error = reader_error(reader);
    Status worst = STATUS_YES;
    for (bool more = true; more; error->status = STATUS_YES) {
        bool found = reader_next_board(reader);
        Status status = found ? visit(reader) : STATUS_YES;
        if (error->status)
            cli_report(reader_name(reader), error);
        if (error->status)
            status = error->status == STATUS_NO && !found ? surplus : error->status;
        worst = MAX(worst, status);
        more = error->status ? error->status == STATUS_NO : found;
    }
    reader_close(reader);
    return worst;
}
