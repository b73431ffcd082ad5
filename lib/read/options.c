#include "options.h"

#include "base/memory.h"
#include "core/parse.h"
#include "reader.h"

const Option wanted_options[] = {
    {'s', "size", "SIZE", "the size that the board must have: 8, 2^3 or 5x8"},
    {OPTION_HOLE, "hole", "R,C", "where its one hole must be, or \"none\""},
    {OPTION_BOARD, "board", "FILE", "take the size and the holes from this board"},
    {OPTION_FROM, "from", "FORMAT", "auto (the default), tiling, grid, list or corners"},
    {OPTION_LAST, "last", NULL, "read only the last board of each file"},
    {OPTION_SPLIT, "split", NULL, "touching tiles may share a label"},
    {OPTION_BASE, "base", "N", "count rows and columns from 0 (the default) or 1"},
    {0},
};

void wanted_option(ReadOptions *wanted, int key, const char *argument)
{
    static const char *const formats[] = {"auto", "tiling", "grid", "list", "corners"};
    Error error;
    switch (key) {
    case 's':
        if (!parse_size(span_of(argument), "--size", &wanted->size, &error))
            cli_fail("%s", error.text);
        break;
    case OPTION_HOLE:
        wanted->hole_argument = argument;
        break;
    case OPTION_BOARD:
        wanted->board_argument = argument;
        break;
    case OPTION_FROM:
        wanted->from = (From)CLI_CHOICE("--from", argument, formats);
        break;
    case OPTION_LAST:
        wanted->last = true;
        break;
    case OPTION_SPLIT:
        wanted->split = true;
        break;
    default:
        wanted->base = (unsigned)cli_number("--base", argument, 0, 1);
    }
}

static void settle_hole(ReadOptions *wanted)
{
    static Cell hole;
    Error error;
    wanted->has_holes = true;
    if (strcmp(wanted->hole_argument, "none") == 0)
        return;
    if (!parse_cell(span_of(wanted->hole_argument), "--hole", wanted->base, &hole, &error) ||
        (wanted->size.rows && !check_hole(hole, wanted->size, wanted->base, &error)))
        cli_fail("%s", error.text);
    wanted->holes = &hole;
    wanted->hole_count = 1;
}

static void collect_holes(ReadOptions *wanted, Reader *reader)
{
    size_t capacity = 0;
    for (const Row *row; (row = reader_row(reader));) {
        for (size_t w = 0, col; w < row->words; w++)
            FOR_EACH_BIT (col, row->hole[w], w) {
                wanted->holes =
                    reserve(wanted->holes, &capacity, wanted->hole_count + 1, sizeof(Cell));
                wanted->holes[wanted->hole_count++] = (Cell){row->index, col};
            }
    }
    faults_sort(&reader->faults);
    for (size_t i = 0; i < reader->faults.length && !reader->input.error.status; i++)
        if (reader->faults.kept[i].kind != FAULT_HOLE)
            fail(&reader->input.error, reader->faults.kept[i].line, "%s",
                 reader->faults.kept[i].message);
}

static void settle_board(ReadOptions *wanted)
{
    ReadOptions any = {.whole_only = true, .patient = true, .base = wanted->base};
    Reader reader;
    reader_open(&reader, wanted->board_argument, &any, UINT64_MAX);
    if (reader_board(&reader)) {
        collect_holes(wanted, &reader);
        wanted->size = reader.board->size;
        wanted->has_holes = true;
    }
    if (reader.input.error.status)
        cli_fail_on(reader.input.name, &reader.input.error);
    reader_close(&reader);
}

void wanted_settle(ReadOptions *wanted)
{
    if (wanted->board_argument && (wanted->hole_argument || wanted->size.rows))
        cli_fail("--board gives the size and the holes, so leave out --size and --hole");
    if (wanted->hole_argument)
        settle_hole(wanted);
    if (wanted->board_argument)
        settle_board(wanted);
    wanted->whole_only |= wanted->size.rows || wanted->has_holes;
    if (wanted->from < FROM_LIST)
        return;
    Error error;
    if (!wanted->size.rows)
        cli_fail("a list of tiles does not say how large its board is; give --size");
    if (!check_held(wanted->size, &error))
        cli_fail("%s", error.text);
}

size_t wanted_hole_from(const ReadOptions *wanted, Cell cell)
{
    size_t low = 0, high = wanted->hole_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cell_before(wanted->holes[middle], cell))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool wanted_has_hole(const ReadOptions *wanted, Cell cell)
{
    size_t i = wanted_hole_from(wanted, cell);
    return i < wanted->hole_count && cell_equal(wanted->holes[i], cell);
}
