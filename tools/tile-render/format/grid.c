/* A grid of numbers, with the pieces from 1 in the reading order of their first cells. */
#include <stdlib.h>

#include "cli/batch.h"
#include "cli/write/conversion.h"
#include "format.h"
#include "tile/base/digits.h"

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

/* The number 0 is for a cell that is in no piece. */
typedef struct {
    uint32_t *row;   /* of the latest row's cells */
    uint32_t *known; /* those of them that are found first; with a spare one at both ends */
    uint32_t *loose; /* for the whole board, of the cells in pieces that are no tiles; or NULL */
    uint32_t pieces;
} Numbering;

/* Such a piece may wind in any way, so all its cells get their number when the first is met. */
static uint32_t number_of_loose(Numbering *numbering, size_t cell)
{
    const IntList *piece = &conversion.piece.cells;
    if (held_flood(&conversion.kept, cell, &conversion.piece)) {
        numbering->pieces++;
        for (size_t i = 0; i < piece->count; i++)
            numbering->loose[piece->at[i]] = numbering->pieces;
    }
    return numbering->loose[cell];
}

/* A tile's first cell takes the next number. Each of its others is joined to one that has it. */
static void number_row(Numbering *numbering, size_t row)
{
    const HeldBoard *kept = &conversion.kept;
    const uint8_t *cells = kept->cells + row * kept->cols;
    uint32_t *restrict known = numbering->known, *restrict numbers = numbering->row;
    size_t cols = kept->cols;
    for (size_t col = 0; col < cols; col++)
        known[col] = numbers[col] * ((cells[col] & CELL_UP) != 0);
    for (size_t w = 0, col; w < words_for(kept->cols); w++) {
        uint64_t loose = numbering->loose ? held_bits(kept, row, w, CELL_LOOSE) : 0;
        FOR_EACH_BIT (col, held_tile_starts(kept, row, w) | loose, w)
            known[col] = numbering->loose && cells[col] & CELL_LOOSE
                             ? number_of_loose(numbering, row * kept->cols + col)
                             : ++numbering->pieces;
    }
    /* What is left hangs from the cell on one side, which has its number by now. */
    for (size_t col = 0; col < cols; col++) {
        uint32_t left = *(known + col - 1), right = known[col + 1], own = known[col];
        uint32_t beside = cells[col] & CELL_LEFT ? left : right;
        numbers[col] = own || !(cells[col] & CELL_COVERED) ? own : beside;
    }
}

static void write_row(const uint8_t *cells, const uint32_t *numbers, size_t cols, char hole)
{
    enum { AT_ONCE = 1024 }; /* cells */
    for (size_t col = 0; col < cols;) {
        char *to = batch_space(AT_ONCE * (NUMBER_SPACE + 1));
        for (size_t end = MIN(col + AT_ONCE, cols); col < end; col++) {
            if (numbers[col])
                to = put_number(to, numbers[col]);
            else
                *to++ = cells[col] & CELL_HOLE ? hole : '.';
            *to++ = ' ';
        }
        to[-1] = col < cols ? ' ' : '\n';
        batch_fill_to(to);
    }
}

static void write_grid(void)
{
    const HeldBoard *kept = &conversion.kept;
    size_t cols = kept->cols;
    uint32_t *rows = allocate(2 * (cols + 2), sizeof *rows);
    Numbering numbering = {
        .known = rows + 1,
        .row = rows + cols + 3,
        .loose = conversion.any_loose ? allocate(held_area(kept), sizeof *rows) : NULL,
    };
    char hole = held_count(kept, CELL_HOLE, CELL_HOLE) > 1 ? '#' : '0';
    if (follows_another)
        batch_append("\n", 1);
    for (size_t row = 0; row < kept->rows; row++) {
        number_row(&numbering, row);
        write_row(kept->cells + row * cols, numbering.row, cols, hole);
    }
    free(rows);
    free(numbering.loose);
}

static void end(Error *error)
{
    if (conversion_is_allowed_whole(&conversion, error) && keeps_rows(error))
        write_grid();
    conversion_free(&conversion);
}

const Format grid_format = {
    .name = "grid", .medium = CONVERSION, .begin = begin, .convert_row = row, .end = end};
