#include "start.h"

#include "echo.h"
#include "kind.h"
#include "prompt.h"

#define MANY (UINT64_MAX - 1)

/* How many rows follow line `at`, or MANY if there are too many to count. */
static uint64_t rows_below(Block *block, size_t at)
{
    Neighbour next;
    uint64_t rows = block_count_rows(block, block->lines, at + 1, MOST_ROWS_COUNTED + 1, &next);
    return rows > MOST_ROWS_COUNTED ? MANY : rows;
}

/* Whether line `at` is a row of the board right below it, as a row of dots is above words. */
static bool tops_another_board(Block *block, size_t at)
{
    const Line *next = lines_peek(block->lines, at + 1);
    Inferred below;
    return next && !next->gap &&
           infer_layout(block->lines, at + 1, block->guide, block->cells, &below) &&
           below.rows > 1 &&
           fence_first_row(&below.layout, lines_peek(block->lines, at), block->cells) == WHOLE_ROW;
}

/* One line alone is mostly an echo of the input. It is a board if a board's row would look so. */
static bool is_lone_row(Block *block, const Layout *layout, size_t at)
{
    const Line *next = lines_peek(block->lines, at + 1);
    if (block->guide->height == 1)
        return true;
    return layout->width > 2 && (layout->width == block->guide->width ||
                                 (next && cut(layout, next->text, block->cells) == layout->width &&
                                  has_only_kinds(layout, block->cells, PLAIN_KINDS)));
}

/* Under "0 1", such a line shows that it is a header: a table's border, or a row with an index. */
static bool is_wider_than_two(const Line *line, Cells *cells)
{
    return line->is_rule ||
           (index_of(line->text).length && cut_words(&(Layout){0}, line->text, cells) > 2);
}

static bool starts_by_inference(Block *block, size_t at, Inferred *found)
{
    const Guide *guide = block->guide;
    const Line *next = lines_peek(block->lines, at + 1);
    /* A header is no model of a row. If it is a row after all, the board will grow into it. */
    size_t numbered = header_width(lines_peek(block->lines, at)->text);
    bool heads_rows =
        numbered > 2 || (next && numbered == 2 && is_wider_than_two(next, block->cells));
    if (heads_rows && !(next && header_width(next->text) == numbered))
        return false;
    if (!infer_layout(block->lines, at, guide, block->cells, found))
        return false;
    if (found->rows == 1 &&
        (!is_lone_row(block, &found->layout, at) || tops_another_board(block, at)))
        return false;
    /* Nor is an echo of the request, unless it is as wide as the board should be. */
    return found->layout.width == guide->width ||
           !line_repeats_request(guide, lines_peek(block->lines, at)->text, false, block->cells);
}

/* Rules come one or two at a time. Many alike are the rows of a board with nothing on it yet. */
static bool may_be_row(Block *block, size_t at)
{
    const Line *line = lines_peek(block->lines, at);
    if (line->text.length < 2 && block->guide->width != 1)
        return false;
    if (!line->is_rule || line->mark == '.' || line->mark == '#')
        return true;
    if (!line->mark)
        return span_trim(line->text).length && !span_has(line->text, '-');
    const Line *later = lines_peek(block->lines, at + LINES_ABOVE / 2);
    const Line *next = lines_peek(block->lines, at + 1);
    return later && next->is_rule && span_equal(line->text, later->text);
}

/* Rule 3. A line that touched a board which had its height already is a row, however short. */
static bool resembles_last_board(Block *block, size_t at)
{
    const Layout *layout = &block->model.layout;
    const Line *line = lines_peek(block->lines, at), *next = lines_peek(block->lines, at + 1);
    if (layout->width < 2 || fence_is_header(layout, line))
        return false;
    if (line->number == block->touching_line && fence_last_row(layout, line, false, block->cells))
        return true;
    if (line->is_rule)
        return block->all_marks = cut(layout, line->text, block->cells) == layout->width && next &&
                                  next->gap <= layout->gap &&
                                  span_equal(span_trim(line->text), span_trim(next->text));
    return sequel_starts_at(&block->model, block->lines, at, block->guide, block->cells);
}

/* Whether the line's cells, which are in `cells`, could be all those of a board. */
static bool is_whole_board(const Layout *layout, Span line, const Cells *cells)
{
    Span first = *cells->at;
    if (cells->count != layout->width || !has_only_kinds(layout, cells, ~(unsigned)KIND_PROMPT))
        return false;
    /* After "Segmentation fault:", 11 is no board of one cell. */
    if (layout->width == 1)
        return first.length == 1 || span_is(first, "-1");
    /* In "Enter x y 0 0 4", the y is no hole. */
    Span before = {line.at, first.length ? (size_t)(first.at - line.at) : 0};
    before.length = prompt_end_before(line, before.length + 1, layout->kinds);
    bool may_be_prompts = before.length && !ends_in_prompt_mark(before) && !is_integer(first);
    return !may_be_prompts && is_doubled_like_a_row(cells);
}

/* Whether line `at` holds all the cells of a board, and nothing but a prompt. */
static bool is_on_one_line(Block *block, size_t at)
{
    const Guide *guide = block->guide;
    bool follows_rows = block->layout.width && !block->on_one_line;
    if (guide->on_one_line ? follows_rows : guide->width != 1 || guide->height != 1)
        return false;
    const Line *line = lines_peek(block->lines, at), *next = lines_peek(block->lines, at + 1);
    Cells *cells = block->cells;
    Layout layout = {.kinds = KIND_NUMBER | KIND_UPPER | KIND_LOWER | KIND_CODE,
                     .hole = guide->hole_word};
    size_t words = cut_words(&layout, line->text, cells), side = (size_t)guide->width;
    while (!guide->width && side * side < words)
        side = side ? 2 * side : 4;
    layout.width = side * (size_t)guide_height(guide, side);
    if (!layout.width || side > words || guide->height > words || layout.width > words)
        return false;
    /* The line is a row if the next is as long, or is a row for the cells after its prompt. */
    size_t below = next && side > 1 ? cut_words(&layout, next->text, cells) : 0;
    if (below == words || (below == side && has_only_kinds(&layout, cells, PLAIN_KINDS)))
        return false;
    if (line->is_rule || !fence_first_row(&layout, line, cells) ||
        !is_whole_board(&layout, line->text, cells))
        return false;
    block->layout = block->model.layout = (Layout){.width = side};
    return true;
}

static bool is_full_row(Block *block, const Line *line)
{
    return fence_is_row(&block->layout, line, false, block->cells) &&
           block->cells->count == block->layout.width;
}

/* Rule 2, upwards: returns the line of the board's first row. */
static size_t find_top(Block *block, size_t at)
{
    const Layout *layout = &block->layout;
    const Guide *guide = block->guide;
    for (;;) {
        Neighbour above = fence_above(layout, block->lines, at, block->cells);
        if (!above.line || above.gap > layout->gap || (above.after_home && guide->ends_at_home))
            return at;
        if (fence_is_header(layout, above.line))
            return above.at;
        LineRole role = fence_first_row(layout, above.line, block->cells);
        if (role == ROW_WITH_TEXT && !guide->width && ends_sentence(above.line->text, block->cells))
            return at;
        /* A word in the hole may pass for a prompt, so a row that is full with it has none. */
        if (role != WHOLE_ROW && !(role && is_full_row(block, above.line)))
            return role ? above.at : at;
        at = above.at;
    }
}

/* Whether the top line, which passes for a row of these cells, says only what was asked for. */
static bool may_be_echo(Block *block, const Line *line, LineRole role)
{
    const Guide *guide = block->guide;
    const Cells *cells = block->cells;
    if (role == ROW_WITH_TEXT && block->layout.style == PACKED && ends_sentence(line->text, cells))
        return true;
    /* So it is with "0 1" above a 2x2. The hole must be known, or any third row would pass. */
    if (guide->has_place && !line->was_tuple && cells->count == 2 && cells->at->length &&
        header_width(span_from(line->text, (size_t)(cells->at->at - line->text.at))) == 2)
        return true;
    return line_repeats_request(guide, line->text, role == ROW_WITH_TEXT, block->cells);
}

/* Whether the top line is a header or an echo, and the board has no need of it. */
static bool is_above_board(Block *block, size_t top)
{
    const Layout *layout = &block->layout;
    const Guide *guide = block->guide;
    const Line *line = lines_peek(block->lines, top);
    const Line *next = fence_below(layout, block->lines, top + 1, block->cells).line;
    if (fence_is_header(layout, line)) {
        uint64_t rows = next && fence_is_header(layout, next) ? 0 : rows_below(block, top);
        return block->has_column_numbers =
                   rows && (layout->indexed || rows + 1 != guide_height(guide, layout->width));
    }
    LineRole role = guide->height ? fence_first_row(layout, line, block->cells) : TEXT_LINE;
    if (!role || !may_be_echo(block, line, role))
        return false;
    /* With no word to say otherwise, a line that is just like the next is a row printed twice. */
    if (role == WHOLE_ROW && next && span_equal(line->text, next->text))
        return false;
    uint64_t rows = rows_below(block, top);
    return rows == guide->height || (rows == MANY && guide->height > MOST_ROWS_COUNTED) ||
           (guide->ends_at_height && rows && (rows == MANY || rows % guide->height == 0));
}

static void advise_on_top(Block *block)
{
    const Line *line = lines_peek(block->lines, 0);
    if (!(block->guide->width && block->guide->has_place) &&
        fence_first_row(&block->layout, line, block->cells) == WHOLE_ROW &&
        block->cells->count == 3 && block->layout.width != 3 && block->layout.style != PACKED)
        block->lines->hints->advice =
            "if this board's first line is an echo of the input, give --size and --hole";
}

/*
 * All the cells on one line is the loosest reading, and so waits until no layout of rows fits. A
 * block that looks like no tiling is first tried as a wrong board in the last one's layout.
 */
static bool find_layout(Block *block, size_t at)
{
    Inferred found;
    bool is_inferred = may_be_row(block, at) && starts_by_inference(block, at, &found);
    if (!(is_inferred && found.rows > 1) && is_on_one_line(block, at))
        return block->on_one_line = true;
    if (!(is_inferred && found.doubled) && resembles_last_board(block, at)) {
        block->layout = block->model.layout;
    } else if (is_inferred) {
        block->layout = found.layout;
        block->is_doubled = found.doubled;
        if (found.doubled || !block->model.layout.width)
            block->model.layout = found.layout;
    } else {
        return false;
    }
    block->on_one_line = false;
    return true;
}

size_t block_start(Block *block, size_t at)
{
    block->all_marks = block->has_column_numbers = block->passes_gaps = block->has_begun =
        block->ended = false;
    block->is_doubled = true;
    block->rows = 0;
    if (!find_layout(block, at))
        return 0;
    if (block->on_one_line) {
        lines_skip(block->lines, at);
        return block->layout.width;
    }
    size_t top = find_top(block, at);
    if (!top && at == LINES_ABOVE)
        return fail(&block->lines->input->error, lines_peek(block->lines, 0)->number,
                    "there is no telling where the board starts; put an empty line above it");
    if (!block->all_marks && is_above_board(block, top))
        top = fence_below(&block->layout, block->lines, top + 1, block->cells).at;
    lines_skip(block->lines, top);
    advise_on_top(block);
    return block->layout.width;
}
