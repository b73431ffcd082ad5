#include "block.h"

#include <stdlib.h>

#include "bulk.h"
#include "echo.h"
#include "kind.h"
#include "tile/base/memory.h"

/* Headers and echoes are told from rows by counting the rows below, on boards up to this high. */
enum { MOST_COUNTED = 64 };
#define MANY (UINT64_MAX - 1)

void block_free(Block *block)
{
    free(block->cells[0].at);
    free(block->cells[1].at);
    free(block->model.opening.at);
}

/* How many rows follow from line `from` on, up to `most`. `next` is left at what ends them. */
static uint64_t count_rows(Block *block, Lines *lines, size_t from, uint64_t most, Neighbour *next)
{
    const Layout *layout = &block->layout;
    for (uint64_t rows = 0;; rows++, from = next->at + 1) {
        *next = fence_below(layout, lines, from, block->cells);
        bool lacking = rows < guide_height(block->guide, layout->width);
        if (rows == most || !next->line || next->gap > layout->gap ||
            !fence_last_row(layout, next->line, lacking, block->cells))
            return rows;
    }
}

/* How many rows follow line `at`, or MANY if there are too many to count. */
static uint64_t rows_below(Block *block, size_t at)
{
    Neighbour next;
    uint64_t rows = count_rows(block, block->lines, at + 1, MOST_COUNTED + 1, &next);
    return rows > MOST_COUNTED ? MANY : rows;
}

/* One line alone is mostly an echo of the input. It is a board if a board's row would look so. */
static bool is_lone_row(Block *block, const Layout *layout, size_t at)
{
    const Line *next = lines_peek(block->lines, at + 1);
    if (block->guide->height == 1)
        return true;
    return layout->width > 2 && (layout->width == block->guide->width ||
                                 (next && cut(layout, next->text, block->cells) == layout->width &&
                                  has_only_kinds(block->cells, PLAIN_KINDS)));
}

/* Under "0 1", such a line shows that it is a header: a table's border, or a row with an index. */
static bool is_wider_than_two(const Line *line, Cells *cells)
{
    return line->is_rule ||
           (index_of(line->text).length && cut_words(&(Layout){0}, line->text, cells) > 2);
}

/*
 * Line `at` starts no board. If it heads a long column of short words, then nor do those, since it
 * was sampled with them; and trying each would sample them all over again. Returns false.
 */
static bool note_barren_lines(Block *block, size_t at)
{
    enum { LONGEST = 7 }; /* bytes */
    const Line *line = NULL;
    for (size_t i = 0; i < SAMPLE_ROWS; i++) {
        line = lines_peek(block->lines, at + i);
        if (!line || (i && line->gap) || line->text.length > LONGEST ||
            cut_words(&(Layout){0}, line->text, block->cells) != 1)
            return false;
    }
    block->barren_to = line->number;
    return false;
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
        return note_barren_lines(block, at);
    if (found->rows == 1 && !is_lone_row(block, &found->layout, at))
        return false;
    /* Nor is an echo of the request, unless it is as wide as the board should be. */
    return found->layout.width == guide->width ||
           !is_echo(guide, lines_peek(block->lines, at)->text, false, block->cells);
}

/* Rules come one or two at a time. Many alike are the rows of a board with nothing on it yet. */
static bool may_be_row(Block *block, size_t at)
{
    const Line *line = lines_peek(block->lines, at);
    if (line->number < block->barren_to || (line->text.length < 2 && block->guide->width != 1))
        return false;
    if (!line->is_rule || line->mark == '.' || line->mark == '#')
        return true;
    if (!line->mark)
        return span_trim(line->text).length && !span_has(line->text, '-');
    const Line *later = lines_peek(block->lines, at + LINES_ABOVE / 2);
    const Line *next = lines_peek(block->lines, at + 1);
    return later && span_equal(line->text, next->text) && span_equal(line->text, later->text);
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

/* The width of the board if line `at` holds all its cells and nothing but a prompt; or else 0. */
static size_t width_on_one_line(Block *block, size_t at)
{
    const Guide *guide = block->guide;
    const Line *line = lines_peek(block->lines, at), *next = lines_peek(block->lines, at + 1);
    Cells *cells = block->cells;
    Layout layout = {.kinds = KIND_NUMBER | KIND_UPPER | KIND_LOWER | KIND_CODE};
    size_t words = cut_words(&layout, line->text, cells), side = (size_t)guide->width;
    while (!guide->width && side * side < words)
        side = side ? 2 * side : 4;
    layout.width = side * (size_t)guide_height(guide, side);
    if (!layout.width || side > words || guide->height > words || layout.width > words ||
        line->is_rule || (next && side > 1 && cut_words(&layout, next->text, cells) == words) ||
        !fence_first_row(&layout, line, cells) || cells->count != layout.width)
        return 0;
    /* After "Segmentation fault:", 11 is no board of one cell. */
    bool is_mark = cells->at->length == 1 || span_is(*cells->at, "-1");
    if (layout.width == 1 ? !is_mark : !is_doubled_like_a_row(cells))
        return 0;
    block->layout = block->model.layout = (Layout){.width = side};
    return side;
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
        if (role != WHOLE_ROW)
            return role ? above.at : at;
        at = above.at;
    }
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
    bool is_sentence =
        role == ROW_WITH_TEXT && layout->style == PACKED && ends_sentence(line->text, block->cells);
    if (!role || !(is_sentence || is_echo(guide, line->text, role == ROW_WITH_TEXT, block->cells)))
        return false;
    /* With no word to say otherwise, a line that is just like the next is a row printed twice. */
    if (role == WHOLE_ROW && next && span_equal(line->text, next->text))
        return false;
    uint64_t rows = rows_below(block, top);
    return rows == guide->height || (rows == MANY && guide->height > MOST_COUNTED) ||
           (guide->ends_at_height && rows && (rows == MANY || rows % guide->height == 0));
}

static void advise_on_top(Block *block)
{
    const Line *line = lines_peek(block->lines, 0);
    if (!(block->guide->width && block->guide->has_place) &&
        fence_first_row(&block->layout, line, block->cells) == WHOLE_ROW &&
        block->cells->count == 3 && block->layout.width != 3 && block->layout.style != PACKED)
        block->lines->hints->advice =
            "if the first line is an echo of the input, give --size and --hole";
}

/* A block that looks like no tiling is first tried as a wrong board in the last one's layout. */
static bool find_layout(Block *block, size_t at)
{
    Inferred found;
    bool is_inferred = may_be_row(block, at) && starts_by_inference(block, at, &found);
    if (!(is_inferred && found.doubled) && resembles_last_board(block, at)) {
        block->layout = block->model.layout;
        return true;
    }
    if (!is_inferred)
        return false;
    block->layout = found.layout;
    block->is_doubled = found.doubled;
    if (found.doubled || !block->model.layout.width)
        block->model.layout = found.layout;
    return true;
}

size_t block_start(Block *block, size_t at)
{
    const Guide *guide = block->guide;
    bool may_be_on_one_line = guide->on_one_line ? !block->layout.width || block->on_one_line
                                                 : guide->width == 1 && guide->height == 1;
    block->all_marks = block->has_column_numbers = block->passes_gaps = block->has_begun =
        block->ended = false;
    block->is_doubled = true;
    block->rows = 0;
    if (may_be_on_one_line && width_on_one_line(block, at)) {
        block->on_one_line = true;
        lines_skip(block->lines, at);
        return block->layout.width;
    }
    if (!find_layout(block, at))
        return 0;
    block->on_one_line = false;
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

/* Rule 4: whether the rows after this gap, and after any like it, make up the expected square. */
static bool count_parts(Block *block, Lines *lines, Neighbour next)
{
    const Guide *guide = block->guide;
    uint64_t rows = block->rows;
    while (rows < guide->height && next.line && !next.after_rule &&
           fence_last_row(&block->layout, next.line, true, block->cells)) {
        block->counted_to = next.line->number;
        rows += 1 + count_rows(block, lines, next.at + 1, guide->height - rows, &next);
    }
    return rows == guide->height;
}

/* A large board in a file is counted by a second reading, so that its rows need not be held. */
static bool parts_add_up(Block *block, Neighbour next)
{
    const Guide *guide = block->guide;
    if (guide->height != guide->width || guide->width != block->layout.width ||
        next.line->number <= block->counted_to)
        return false;
    if (guide->height <= MOST_COUNTED || !block->lines->input->is_file || !next.line->is_first)
        return count_parts(block, block->lines, next);
    Input look = input_look(block->lines->input, next.line->start);
    Lines ahead = lines_ahead(block->lines, &look, &(Hints){0});
    next.line = lines_peek(&ahead, next.at = 0);
    bool adds_up = count_parts(block, &ahead, next);
    lines_free(&ahead);
    input_close(&look);
    return adds_up;
}

static bool gap_ends_board(Block *block, Neighbour next)
{
    const Guide *guide = block->guide;
    if (block->rows == guide->height && block->layout.width == guide->width) {
        bool touches = !next.gap || (next.after_rule && next.gap <= block->layout.gap);
        block->touching_line = touches ? next.line->number : 0;
        return next.gap || guide->ends_at_height;
    }
    if (next.after_home && guide->ends_at_home)
        return true;
    if (next.gap <= block->layout.gap)
        return false;
    block->passes_gaps = block->passes_gaps || parts_add_up(block, next);
    if (block->passes_gaps && block->rows < guide->height)
        return false;
    bool is_short = block->rows < guide_height(guide, block->layout.width);
    if ((!is_short && block->rows == block->layout.width) ||
        !fence_is_row(&block->layout, next.line, false, block->cells))
        return true;
    Hints *hints = block->lines->hints;
    hints->row_after_gap = next.line->number;
    if (is_short)
        hints->advice = "an empty line or a rule ends a board; remove it if the rows "
                        "after it belong to this one";
    return true;
}

static bool store_labels(Block *block, const Span *cells, CellRow *row)
{
    size_t width = block->layout.width;
    for (size_t i = 0; i < MIN(row->count, width); i++) {
        Span cell = cells[i];
        if (cell.length > MAX_LABEL && row->count == width)
            return fail(&block->lines->input->error, row->line,
                        "a label has %zu bytes; the limit is %d", cell.length, MAX_LABEL);
        if (cell.length == 3 && span_is(cell, "..."))
            return fail(&block->lines->input->error, row->line,
                        "\"...\" stands for cells that were left out; print them all (in numpy, "
                        "set_printoptions(threshold=sys.maxsize))");
        row->labels[i] = label_of_padded((Span){cell.at, MIN(cell.length, MAX_LABEL)});
    }
    return true;
}

/* An index out of sequence is a cell after all, unless it is marked as an index. */
static bool has_surplus_index(Block *block)
{
    Index before = block->index, index = block->index = block->cells->index;
    return block->rows && index.length && before.length && !index.marked &&
           !index_follows(before.value, index.value, block->layout.counts_down);
}

/* Rule 1: a remark may follow the last row only, so a line with a row below it is cut whole. */
static LineRole read_later_row(Block *block, Neighbour next)
{
    Layout *layout = &block->layout;
    bool lacking = block->rows < guide_height(block->guide, layout->width);
    if (!lacking && (block->has_column_numbers || layout->indexed) &&
        fence_is_header(layout, next.line))
        return TEXT_LINE;
    LineRole role = fence_last_row(layout, next.line, lacking, block->cells);
    if (role != ROW_WITH_TEXT)
        return role;
    Neighbour after = fence_below(layout, block->lines, next.at + 1, block->cells + 1);
    block->ended = !after.line || after.gap > layout->gap ||
                   !fence_last_row(layout, after.line, false, block->cells + 1);
    if (!block->ended)
        cut(layout, next.line->text, block->cells);
    return role;
}

static bool next_part_of_line(Block *block, CellRow *row)
{
    size_t width = row->count = block->layout.width, start = (size_t)block->rows++ * width;
    row->line = lines_peek(block->lines, 0)->number;
    bool stored = store_labels(block, block->cells->at + start, row);
    block->ended = start + width == block->cells->count;
    if (block->ended)
        lines_skip(block->lines, 1);
    return stored;
}

/* The line of the next row, if the board goes on. */
static Neighbour next_line(Block *block)
{
    const Line *line = lines_peek(block->lines, 0);
    if (!block->has_begun)
        return (Neighbour){.line = line};
    Neighbour next = block->all_marks && line
                         ? (Neighbour){.line = line, .gap = line->gap}
                         : fence_below(&block->layout, block->lines, 0, block->cells);
    return !next.line || gap_ends_board(block, next) ? (Neighbour){0} : next;
}

/* A line of empty fields is an empty line, unless this whole row is to be holes. */
static bool take_row_of_holes(Block *block, CellRow *row)
{
    if (!expected_has_only_holes(block->guide->expected, block->rows) ||
        !lines_take_empty_fields(block->lines))
        return false;
    while (row->count < block->layout.width)
        row->labels[row->count++] = BLANK_LABEL;
    block->rows++;
    return true;
}

bool block_next_row(Block *block, CellRow *row)
{
    if (block->ended)
        return false;
    if (block->on_one_line)
        return next_part_of_line(block, row);
    if (take_row_of_holes(block, row))
        return true;
    Neighbour next = next_line(block);
    if (!next.line)
        return false;
    row->line = next.line->number;
    if (!block->has_begun || block->has_column_numbers ||
        !bulk_read(&block->layout, next.line->text, row)) {
        LineRole role = block->has_begun ? read_later_row(block, next)
                                         : fence_first_row(&block->layout, next.line, block->cells);
        if (!role && block->has_begun)
            return false;
        if (!role) /* the last line of the input, cut short */
            cut(&block->layout, next.line->text, block->cells);
        if (role == ROW_WITH_TEXT || block->layout.indexed)
            hints_note_text(block->lines->hints, row->line);
        block->layout.touching |= block->cells->touching;
        row->count = block->cells->count;
        if (!store_labels(block, block->cells->at, row))
            return false;
        row->count += has_surplus_index(block) && row->count >= block->layout.width;
    }
    if (!block->has_begun && block->layout.width == block->model.layout.width)
        sequel_remember(&block->model, next.line->text, block->cells);
    block->has_begun = true;
    block->rows++;
    lines_skip(block->lines, next.at);
    lines_take(block->lines);
    return true;
}
