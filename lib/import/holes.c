#include "holes.h"

#include "tile/kernel/kernel.h"

/* Counts one more, and says whether it is the first. */
static bool sight(Sightings *sightings, Cell cell, uint64_t line)
{
    if (sightings->count++)
        return false;
    sightings->cell = cell;
    sightings->line = line;
    return true;
}

static void report_stray(Holes *holes, Cell cell, uint64_t line)
{
    faults_add(holes->faults, FAULT_HOLE, cell, line, "%s",
               !holes->expected->has_holes
                   ? holes->expected->hole_limit == ONE_HOLE
                         ? "a second hole"
                         : "a second hole; if the board has several, give --board"
               : holes->expected->hole_count ? "a hole where none should be"
                                             : "a hole, and the board should have none");
}

static void report_covered(Holes *holes, Cell cell, uint64_t line)
{
    faults_add(holes->faults, FAULT_HOLE, cell, line, "the hole should be here, but it is covered");
}

/* The first stray hole and the first covered one wait: together they are one hole that moved. */
static void compare_row(Holes *holes, Cell origin, const Row *row)
{
    const Expected *expected = holes->expected;
    for (size_t w = 0, col; w < row->words && !row->full; w++)
        FOR_EACH_BIT (col, row->hole[w], w) {
            Cell cell = {row->index, col};
            bool first =
                sight(holes->all, (Cell){origin.row + cell.row, origin.col + col}, row->line);
            bool is_expected = expected->has_holes ? expected_has_hole(expected, cell) : first;
            if (!is_expected && !row->ragged && !sight(&holes->stray, cell, row->line))
                report_stray(holes, cell, row->line);
        }
    for (; holes->next_expected < expected->hole_count; holes->next_expected++) {
        Cell cell = expected->holes[holes->next_expected];
        if (cell.row != row->index || cell.col >= row->cols)
            break;
        if (bit(row->covered, (size_t)cell.col) && !row->ragged &&
            !sight(&holes->covered, cell, row->line))
            report_covered(holes, cell, row->line);
    }
}

void holes_add_row(Holes *holes, const Board *board, const Row *row)
{
    HoleLimit limit = holes->expected->hole_limit;
    if (holes->expected->has_holes || limit == ONE_HOLE || (limit && !board->is_literal)) {
        compare_row(holes, board->at, row);
    } else if (!row->full) {
        for (size_t w = row->words; !holes->all->count && w-- > 0;)
            if (row->hole[w])
                holes->all->cell = (Cell){board->at.row + row->index,
                                          board->at.col + 64 * w + lowest_bit(row->hole[w])};
        holes->all->count += kernel()->count_bits(row->hole, row->words);
    }
}

/* There is no telling on whose side the cause lies. The advice is for those who gave --hole. */
static const struct {
    const char *text, *advice;
} shifts[SHIFTS] = {
    [SHIFT_UNKNOWN] = {"", ""},
    [SHIFT_TRANSPOSED] = {"the transposed place: the program may swap row and column",
                          " (--hole is ROW,COL)"},
    [SHIFT_COUNTS_FROM_1] = {"one up and left: the program may count from 1",
                             " (if it should, try --base 1)"},
    [SHIFT_COUNTS_FROM_0] = {"one down and right: the program may count from 0",
                             " (if it should, try --base 0)"},
    [SHIFT_ONE_ON] = {"one down and right: the program may be off by one", ""},
    [SHIFT_ONE_BACK] = {"one up and left: the program may be off by one", ""},
    [SHIFT_ROWS_MIRRORED] = {"the mirrored place: the program may count rows the other way",
                             " (--hole counts rows from the top)"},
    [SHIFT_COLUMNS_MIRRORED] = {"the mirrored place: the program may count from the right",
                                " (--hole counts columns from the left)"},
    [SHIFT_TRANSPOSED_FROM_1] = {"transposed, and the program may also count from 1",
                                 " (if it should, swap --hole's numbers and try --base 1)"},
    [SHIFT_TURNED] = {"turned: the program may take X,Y from the bottom left",
                      " (--hole is ROW,COL from the top left)"},
};

Shift holes_shift(Cell asked, Cell found, Size size, unsigned base)
{
    uint64_t row = asked.row, col = asked.col;
    Cell back = {row - 1, col - 1}, on = {row + 1, col + 1};
    const Cell places[SHIFTS] = {
        [SHIFT_TRANSPOSED] = {col, row},
        [SHIFT_COUNTS_FROM_1] = base ? NOWHERE : back,
        [SHIFT_COUNTS_FROM_0] = base ? on : NOWHERE,
        [SHIFT_ONE_ON] = on,
        [SHIFT_ONE_BACK] = back,
        [SHIFT_ROWS_MIRRORED] = {size.rows - 1 - row, col},
        [SHIFT_COLUMNS_MIRRORED] = {row, size.cols - 1 - col},
        [SHIFT_TRANSPOSED_FROM_1] = base ? NOWHERE : (Cell){col - 1, row - 1},
        [SHIFT_TURNED] = {size.rows - 1 - col, row},
    };
    for (Shift shift = SHIFT_UNKNOWN + 1; shift < SHIFTS; shift++)
        if (cell_equal(places[shift], found))
            return shift;
    return SHIFT_UNKNOWN;
}

const char *holes_shift_in_words(Shift shift)
{
    return shifts[shift].text;
}

static void report_moved(Holes *holes, Cell asked, Size size)
{
    const Expected *expected = holes->expected;
    ToldHole told = expected->told;
    unsigned base = holes->faults->base;
    char place[128];
    if (told.known)
        snprintf(place, sizeof place, "where the input's \"%" PRIu64 " %" PRIu64 "\" puts it%s",
                 told.numbers[0], told.numbers[1],
                 told.base == base ? ""
                 : told.base       ? ", counting from 1"
                                   : ", counting from 0");
    else
        snprintf(place, sizeof place, "at " CELL_FORMAT, CELL_ARGS(asked, base));
    Shift shift = expected->has_other_boards
                      ? SHIFT_UNKNOWN
                      : holes_shift(asked, holes->stray.cell, size, told.known ? told.base : base);
    faults_add(holes->faults, FAULT_HOLE, holes->stray.cell, holes->stray.line,
               "the hole is here, not %s%s%s%s", place, shift ? "; that is " : "",
               shifts[shift].text, expected->hole_was_typed ? shifts[shift].advice : "");
}

void holes_finish(Holes *holes, const Board *board)
{
    const Expected *expected = holes->expected;
    Sightings stray = holes->stray, covered = holes->covered;
    if (expected->hole_count == 1 && !size_has(board->size, expected->holes[0])) {
        covered = (Sightings){1, expected->holes[0], board->line};
        if (stray.count != 1)
            faults_add(holes->faults, FAULT_HOLE, NOWHERE, board->line,
                       "the hole should be at " CELL_FORMAT ", which is off this board",
                       CELL_ARGS(covered.cell, holes->faults->base));
    }
    if (stray.count == 1 && covered.count == 1) {
        report_moved(holes, covered.cell, board->size);
        return;
    }
    if (stray.count)
        report_stray(holes, stray.cell, stray.line);
    if (holes->covered.count)
        report_covered(holes, covered.cell, covered.line);
}
