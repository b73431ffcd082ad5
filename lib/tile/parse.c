#include "parse.h"

bool parse_number(Span text, const char *what, uint64_t least, uint64_t most, uint64_t *number,
                  Error *error)
{
    bool power = text.length > 2 && memcmp(text.at, "2^", 2) == 0;
    if (text.length > 1 && text.at[0] == '-' && is_digit(text.at[1]))
        return fail(error, 0, "%s: %.*s is negative; the least is %" PRIu64, what, SHOWN(text),
                    least);
    if (!parse_digits(span_from(text, power ? 2 : 0), number))
        return fail(error, 0, "%s: \"%.*s\" is not a whole number such as 8 or 2^3", what,
                    SHOWN(text));

    static const char largest[] = "18446744073709551615";
    bool overflows = power ? *number > 63 : *number == UINT64_MAX && !span_is(text, largest);
    if (power && !overflows)
        *number = (uint64_t)1 << *number;
    if (overflows || *number > most)
        return fail(error, 0, "%s: %.*s is too large; the limit is %" PRIu64, what, SHOWN(text),
                    most);
    if (*number < least)
        return fail(error, 0, "%s: %.*s is too small; the least is %" PRIu64, what, SHOWN(text),
                    least);
    return true;
}

/* Divides `text` at the last of the `marks`. */
static bool divide(Span text, const char *marks, Span *before, Span *after)
{
    for (size_t i = text.length; i-- > 0;)
        if (is_one_of(text.at[i], marks)) {
            *before = span_trim((Span){text.at, i});
            *after = span_trim(span_from(text, i + 1));
            return before->length && after->length;
        }
    return false;
}

bool parse_size(Span text, const char *what, Size *size, Error *error)
{
    Span rows, cols;
    if (!divide(text, "xX", &rows, &cols))
        rows = cols = text;
    return parse_number(rows, what, 1, MAX_SIDE, &size->rows, error) &&
           parse_number(cols, what, 1, MAX_SIDE, &size->cols, error);
}

bool parse_row_col(Span row, Span col, const char *what, unsigned base, Cell *cell, Error *error)
{
    if (!parse_number(row, what, base, MAX_SIDE, &cell->row, error) ||
        !parse_number(col, what, base, MAX_SIDE, &cell->col, error))
        return false;
    cell->row -= base;
    cell->col -= base;
    return true;
}

bool parse_cell(Span text, const char *what, unsigned base, Cell *cell, Error *error)
{
    Span row, col;
    if (!divide(text, ",", &row, &col))
        return fail(error, 0, "%s: \"%.*s\" is not ROW,COL", what, SHOWN(text));
    return parse_row_col(row, col, what, base, cell, error);
}

bool parse_window(Span text, unsigned base, Window *window, Error *error)
{
    Span at, size;
    if (!divide(text, ",", &at, &size) || !memchr(at.at, ',', at.length))
        return fail(error, 0, "--window: \"%.*s\" is not ROW,COL,ROWSxCOLS", SHOWN(text));
    return parse_cell(at, "--window", base, &window->at, error) &&
           parse_size(size, "--window", &window->size, error);
}

bool check_hole(Cell hole, Size size, unsigned base, Error *error)
{
    Cell last = {size.rows - 1, size.cols - 1};
    bool fits_from_one = !base && size_has(size, (Cell){hole.row - 1, hole.col - 1});
    return size_has(size, hole) ||
           fail(error, 0,
                "the hole " CELL_FORMAT " is off the " SIZE_FORMAT
                " board, whose last cell is " CELL_FORMAT "%s",
                CELL_ARGS(hole, base), SIZE_ARGS(size), CELL_ARGS(last, base),
                fits_from_one ? "; --base 1 counts from 1" : "");
}

bool check_held(Size size, Error *error)
{
    return size_can_be_held(size) || fail(error, 0,
                                          "this job holds the whole board, and " SIZE_FORMAT
                                          " is over the limit of 2^28 cells and 2^24 columns",
                                          SIZE_ARGS(size));
}
