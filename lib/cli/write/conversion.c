#include "conversion.h"

#include <stdlib.h>

#include "import/spread.h"
#include "tile/parse.h"

void conversion_begin(Conversion *conversion, Original original)
{
    *conversion = (Conversion){original, .kept.cols = (size_t)original.view.size.cols};
}

bool conversion_begin_whole(Conversion *conversion, Original original, Error *error)
{
    conversion_begin(conversion, original);
    return check_held(original.view.size, error);
}

void conversion_free(Conversion *conversion)
{
    held_free(&conversion->kept);
    free(conversion->piece.at);
}

/* Eight bits of a plane from any cell on, each as `flag` in a byte. Planes have a margin. */
static uint64_t flags_from(const uint64_t *plane, size_t cell, uint8_t flag)
{
    const uint64_t *word = plane + cell / 64;
    return spread(word[0] >> cell % 64 | word[1] << 1 << (63 - cell % 64)) & EACH_BYTE(flag);
}

/* Notes the joins that leave the view, and takes them off the kept cells. */
static void trim_edges(Conversion *conversion, const Row *row, uint8_t *cells, size_t offset)
{
    size_t cols = conversion->kept.cols;
    bool is_first = conversion->rows == 1,
         is_last = conversion->rows == conversion->original.view.size.rows;
    conversion->cuts_piece |= *cells & CELL_LEFT || bit(row->left, offset + cols);
    conversion->loose_on_edge |= (cells[0] | cells[cols - 1]) & CELL_LOOSE;
    *cells &= (uint8_t)~CELL_LEFT;
    for (size_t col = 0; (is_first || is_last) && col < cols; col++) {
        conversion->cuts_piece |=
            (is_first && cells[col] & CELL_UP) || (is_last && bit(row->below->up, offset + col));
        conversion->loose_on_edge |= cells[col] & CELL_LOOSE;
        cells[col] &= (uint8_t)(is_first ? ~CELL_UP : ~0);
    }
    for (size_t col = 0; conversion->original.board->is_window && col < cols; col++)
        conversion->cuts_piece |= bit(row->cut, offset + col);
}

void conversion_keep_row(Conversion *conversion, const Row *row)
{
    HeldBoard *kept = &conversion->kept;
    size_t cols = kept->cols, start = kept->rows * cols, offset = conversion_offset(conversion);
    conversion->rows++;
    conversion->too_large |= start + cols > MAX_HELD;
    if (conversion->too_large)
        return;
    kept->rows++;
    kept->cells = reserve(kept->cells, &conversion->capacity, start + cols + 8, 1);
    uint8_t *cells = kept->cells + start;
    for (size_t col = 0, at = offset; col < cols; col += 8, at += 8)
        store_eight(cells + col, flags_from(row->hole, at, CELL_HOLE) |
                                     flags_from(row->covered, at, CELL_COVERED) |
                                     flags_from(row->left, at, CELL_LEFT) |
                                     flags_from(row->up, at, CELL_UP));
    for (size_t col = 0; row->any_loose && col < cols; col++)
        if (bit(row->loose, offset + col)) {
            cells[col] |= CELL_LOOSE;
            conversion->any_loose = true;
        }
    trim_edges(conversion, row, cells, offset);
}

bool conversion_refuse(Error *error, const char *why)
{
    return fail_as(error, STATUS_NO, "not converted, since the result could pass for a tiling: %s",
                   why);
}

bool conversion_is_allowed(const Conversion *conversion, Error *error)
{
    Reader *reader = conversion->original.reader;
    if (error->status)
        return false;
    if (reader_faults(reader)->count)
        return conversion_refuse(error, "no format can hold the fault above");
    if (reader_findings(reader)->doubt.status)
        return fail_as(error, reader_findings(reader)->doubt.status,
                       "not converted, since --split could not decide");
    return !conversion->too_large ||
           fail(error, 0, "from its first bad piece on, the board is over the limit of 2^28 cells");
}

size_t conversion_count(const Conversion *conversion, uint8_t mask, uint8_t flags)
{
    const HeldBoard *kept = &conversion->kept;
    size_t count = 0;
    for (size_t cell = 0; cell < kept->rows * kept->cols; cell++)
        count += (kept->cells[cell] & mask) == flags;
    return count;
}

bool conversion_is_allowed_whole(const Conversion *conversion, Error *error)
{
    if (!error->status && conversion->cuts_piece)
        return fail(
            error, 0,
            "this window cuts a piece, and only -f tiling can say that a board is a window");
    if (!conversion_is_allowed(conversion, error))
        return false;
    /* Grids and lists take the one cell that is in no tile for the hole. */
    size_t uncovered = conversion_count(conversion, CELL_HOLE | CELL_COVERED, 0);
    return conversion_count(conversion, CELL_HOLE, CELL_HOLE) ||
           uncovered + conversion_count(conversion, CELL_LOOSE, CELL_LOOSE) != 1 ||
           conversion_refuse(error, "the one cell that is in no tile would be read as the hole");
}

static void take(Conversion *conversion, size_t cell)
{
    uint8_t *flags = &conversion->kept.cells[cell];
    if ((*flags & (CELL_COVERED | CELL_FOUND)) == CELL_COVERED) {
        *flags |= CELL_FOUND;
        intlist_add(&conversion->piece, (uint32_t)cell);
    }
}

bool conversion_find_piece(Conversion *conversion, size_t cell)
{
    conversion->piece.count = 0;
    take(conversion, cell);
    for (size_t i = 0, joined[4]; i < conversion->piece.count; i++)
        for (unsigned j = held_joined(&conversion->kept, conversion->piece.at[i], joined); j-- > 0;)
            take(conversion, joined[j]);
    return conversion->piece.count;
}
