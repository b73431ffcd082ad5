/* A grid of numbers, with the pieces from 1 in the reading order of their first cells. */
#include <stdlib.h>

#include "cli/write/conversion.h"
#include "format.h"

static Conversion conversion;
static bool follows_another;

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme;
    follows_another = frame->follows_another;
    return conversion_begin_whole(&conversion, frame_original(frame), error);
}

static void row(const Row *row)
{
    conversion_keep_row(&conversion, row);
}

/* A single line of numbers, or a first one that counts up, is not read as part of a grid. */
static bool keeps_rows(Error *error)
{
    const HeldBoard *kept = &conversion.kept;
    bool joined = false;
    for (size_t col = 0; col < kept->cols; col++)
        joined |= kept->cells[col] & CELL_LEFT || !(kept->cells[col] & (CELL_HOLE | CELL_COVERED));
    bool wrong = conversion.any_loose || held_count(&conversion.kept, CELL_HOLE | CELL_COVERED, 0);
    return !wrong || (kept->rows > 1 && kept->cols > 1 && (joined || kept->cols == 2)) ||
           conversion_refuse(error, "its first row would be read as text");
}

static void write_grid(void)
{
    const HeldBoard *kept = &conversion.kept;
    uint32_t *numbers = allocate(held_area(kept), sizeof *numbers), pieces = 0;
    const char *hole = held_count(kept, CELL_HOLE, CELL_HOLE) > 1 ? "#" : "0";
    if (follows_another)
        putchar('\n');
    for (size_t cell = 0; cell < held_area(kept); cell++) {
        bool is_new = kept->cells[cell] & CELL_COVERED && held_flood(kept, cell, &conversion.piece);
        pieces += is_new;
        for (size_t i = 0; is_new && i < conversion.piece.cells.count; i++)
            numbers[conversion.piece.cells.at[i]] = pieces;
        if (numbers[cell])
            printf("%" PRIu32, numbers[cell]);
        else
            fputs(kept->cells[cell] & CELL_HOLE ? hole : ".", stdout);
        putchar((cell + 1) % kept->cols ? ' ' : '\n');
        cli_check_output();
    }
    free(numbers);
}

static void end(Error *error)
{
    if (conversion_is_allowed_whole(&conversion, error) && keeps_rows(error))
        write_grid();
    conversion_free(&conversion);
}

const Format grid_format = {"grid", CONVERSION, .begin = begin, .convert_row = row, end};
