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

static int64_t lines_for(LineCount count, uint64_t side)
{
    return count.per_row * (int64_t)side + count.fixed;
}

/* Only the whole length of the smaller output is used, since its text may have passed for rows. */
Margins margins_of(Span large, int64_t side, const Verdict *verdict, Span half)
{
    int64_t rows = (int64_t)verdict->board.size.rows, all = count_lines(large);
    /* The line above an outline's first row is its top wall. */
    int64_t above = (int64_t)verdict->board.line - 1 - (verdict->labels.from == FROM_OUTLINE);
    int64_t below = all - (int64_t)verdict->last_line;
    int64_t board = all - above - below, per_row = (board - 1) / (rows - 1);
    int64_t more = half.length ? 2 * (all - count_lines(half)) : 0;
    int64_t growth = more % side ? 0 : MAX(more / side - per_row, 0);
    int64_t growth_above = MIN(growth, above / side);
    int64_t growth_below = MIN(growth - growth_above, below / side);
    return (Margins){{growth_above, above - growth_above * side},
                     {per_row, board - per_row * rows},
                     {growth_below, below - growth_below * side}};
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
