#include "sequel.h"

#include "echo.h"
#include "kind.h"
#include "prompt.h"

enum { LAST_LINES = 8 }; /* of the input, in which a board that was cut off is looked for */

void sequel_remember(Model *model, Span line, const Cells *cells)
{
    const char *end = line.at;
    for (size_t i = 0; i < MIN(cells->count, 2); i++)
        end = cells->at[i].length ? cells->at[i].at + cells->at[i].length : end;
    model->opening.length = 0;
    buffer_append(&model->opening, (Span){line.at, (size_t)(end - line.at)});
}

/* "2 2" opens "2 2 3" but not "2 21", and "11" opens "1122" but not "11 ms". */
static bool opens_alike(const Model *model, Span line)
{
    Span opening = buffer_span(&model->opening);
    if (!opening.length || line.length < opening.length ||
        memcmp(line.at, opening.at, opening.length) != 0)
        return false;
    Span rest = span_trim_end(span_from(line, opening.length));
    return model->layout.style == PACKED ? span_count(rest, ' ') == 0
                                         : !rest.length || !is_digit(*rest.at);
}

/* Whether the input ends within a few lines of this one, with no row among them. */
static bool is_near_end(const Layout *layout, Lines *lines, size_t at, Cells *cells)
{
    for (size_t i = at + 1; i <= at + LAST_LINES; i++) {
        const Line *line = lines_peek(lines, i);
        if (!line || fence_first_row(layout, line, cells))
            return !line;
    }
    return false;
}

/* What follows a prompt, and the brackets that open an array. */
static Span after_prompt(const Layout *layout, Span line)
{
    size_t start = prompt_end_before(line, line.length, layout->kinds);
    for (size_t i = start; i < line.length; i++)
        start = is_in(line.at[i], CHAR_OPENER) ? i + 1 : start;
    return span_from(line, start);
}

/* A program may repeat its input, which may end in zeros. If the hole is unknown, any will do. */
static bool may_be_echo(Guide guide, const Layout *layout, Span text, Cells *cells)
{
    if (span_skip(text, 0, "0 ") == text.length)
        return true;
    guide.width = layout->width;
    guide.has_place =
        guide.has_place || (parse_digits(cells->at[cells->count - 2], &guide.place[0]) &&
                            parse_digits(cells->at[cells->count - 1], &guide.place[1]));
    return line_repeats_request(&guide, text, false, cells);
}

/* Whether the line has two or more cells that could be the start of a row. */
static bool is_part_of_row(const Model *model, const Line *line, const Guide *guide, Cells *cells)
{
    const Layout *layout = &model->layout;
    Span text = layout->indexed ? line->text : after_prompt(layout, line->text);
    size_t prompt = line->text.length - text.length, count = cut(layout, text, cells);
    if (count < 2 || count > layout->width || cells->touching)
        return false;
    bool is_doubled = is_doubled_like_a_row(cells), packed = layout->style == PACKED;
    if (!has_only_kinds(layout, cells, PLAIN_KINDS | (is_doubled ? layout->kinds : 0)))
        return false;
    if (prompt) /* it must be that of the last board, or open an array of rows */
        return is_doubled && (span_count(line->text, '[') > 1 ||
                              (prompt < model->opening.length &&
                               !memcmp(line->text.at, model->opening.at, prompt)));
    if (line->unended)
        return is_doubled || !packed;
    if (packed) /* any word or number is made of such cells */
        return count_doubled(cells) > 2 && has_only_kinds(layout, cells, layout->kinds | KIND_MARK);
    return (is_doubled || 2 * count > layout->width) && !may_be_echo(*guide, layout, text, cells);
}

bool sequel_starts_at(const Model *model, Lines *lines, size_t at, const Guide *guide, Cells *cells)
{
    const Layout *layout = &model->layout;
    const Line *line = lines_peek(lines, at);
    if ((opens_alike(model, line->text) || is_part_of_row(model, line, guide, cells)) &&
        is_near_end(layout, lines, at, cells))
        return true;
    LineRole role = fence_first_row(layout, line, cells);
    if (!role || cells->count != layout->width || (role == ROW_WITH_TEXT && layout->width == 2))
        return false;
    return (layout->style != PACKED && has_only_kinds(layout, cells, PLAIN_KINDS)) ||
           is_doubled_like_a_row(cells);
}
