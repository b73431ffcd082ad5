#include "conversion.h"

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
    flood_free(&conversion->piece);
}

/* Notes the bad pieces among the row's kept cells, and the joins that leave the view. */
static void look_at_row(Conversion *conversion, const Row *row, const uint8_t *cells)
{
    size_t cols = conversion->kept.cols, offset = conversion_offset(conversion);
    bool is_first = conversion->rows == 1;
    bool is_last = conversion->rows == conversion->original.view.size.rows;
    bool is_plain =
        !is_first && !is_last && !row->any_loose && !conversion->original.board->is_window;
    conversion->cuts_piece |= bit(row->left, offset) || bit(row->left, offset + cols);
    for (size_t col = 0, at = offset; !is_plain && col < cols; col++, at++) {
        bool is_loose = cells[col] & CELL_LOOSE;
        conversion->any_loose |= is_loose;
        conversion->loose_on_edge |= is_loose && (is_first || is_last || !col || col + 1 == cols);
        conversion->cuts_piece |= (is_first && bit(row->up, at)) ||
                                  (is_last && bit(row->below->up, at)) || bit(row->cut, at);
    }
}

void conversion_keep_row(Conversion *conversion, const Row *row)
{
    HeldBoard *kept = &conversion->kept;
    size_t start = held_area(kept);
    conversion->rows++;
    conversion->too_large |= start + kept->cols > MAX_HELD;
    if (conversion->too_large)
        return;
    held_add_row(kept, row, conversion_offset(conversion), false);
    look_at_row(conversion, row, kept->cells + start);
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
    /* With a header they would pass as holes, though a program may mark unfilled cells so. */
    if (reader_findings(reader)->holes.count > 1 && !reader_board(reader)->is_literal &&
        !reader_options(reader)->expected.has_holes)
        return fail(error, reader_board(reader)->line,
                    "not converted, since several cells have the hole's mark; if all are holes, "
                    "give --board, or --hole for each");
    if (reader_findings(reader)->doubt.status)
        return fail_as(error, reader_findings(reader)->doubt.status,
                       "not converted, since --split could not decide");
    return !conversion->too_large ||
           fail(error, 0, "from its first bad piece on, the board is over the limit of 2^28 cells");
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
    size_t uncovered = held_count(&conversion->kept, CELL_HOLE | CELL_COVERED, 0);
    return held_count(&conversion->kept, CELL_HOLE, CELL_HOLE) ||
           uncovered + held_count(&conversion->kept, CELL_LOOSE, CELL_LOOSE) != 1 ||
           conversion_refuse(error, "the one cell that is in no tile would be read as the hole");
}
