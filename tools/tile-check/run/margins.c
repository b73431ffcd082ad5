#include "margins.h"

Span text_from_line(Span text, uint64_t line)
{
    for (; line > 1 && text.length; line--) {
        const char *end = memchr(text.at, '\n', text.length);
        text = span_from(text, end ? (size_t)(end - text.at) + 1 : text.length);
    }
    return text;
}

static int64_t count_lines(Span text)
{
    return (int64_t)span_count(text, '\n') + (text.length && text.at[text.length - 1] != '\n');
}

/* The count that grows so, and comes to `lines` at `rows`. */
static LineCount count_through(int64_t lines, int64_t rows, int64_t per_row)
{
    return (LineCount){.per_row = per_row, .fixed = lines - per_row * rows};
}

static int64_t lines_for(LineCount count, uint64_t side)
{
    return count.per_row * (int64_t)side + count.fixed;
}

/* Only the whole length of the smaller output is used, since its text may have passed for rows. */
Margins margins_of(Placing large, Span half)
{
    int64_t side = (int64_t)large.side, rows = (int64_t)large.rows, all = count_lines(large.output);
    int64_t above = (int64_t)large.first_line - 1, below = all - (int64_t)large.last_line;
    int64_t board = all - above - below, per_row = (board - 1) / (rows - 1);
    int64_t more = half.length ? 2 * (all - count_lines(half)) : 0;
    int64_t growth = more % side ? 0 : MAX(more / side - per_row, 0);
    int64_t growth_above = MIN(growth, above / side);
    int64_t growth_below = MIN(growth - growth_above, below / side);
    return (Margins){.above = count_through(above, side, growth_above),
                     .board = count_through(board, rows, per_row),
                     .below = count_through(below, side, growth_below)};
}

void margins_blank(Margins margins, uint64_t side, Buffer *output)
{
    Span text = buffer_span(output);
    int64_t above = lines_for(margins.above, side), board = lines_for(margins.board, side);
    if (board < 1 || count_lines(text) != above + board + lines_for(margins.below, side))
        return;
    size_t start = text.length - text_from_line(text, (uint64_t)above + 1).length;
    output->length -= text_from_line(text, (uint64_t)(above + board) + 1).length;
    for (size_t i = 0; i < start; i++)
        output->at[i] = output->at[i] == '\n' ? '\n' : ' ';
}
