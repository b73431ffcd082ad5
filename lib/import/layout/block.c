#include "block.h"

#include <stdlib.h>

#include "bulk.h"
#include "echo.h"
#include "kind.h"
#include "tile/base/memory.h"

/* Headers and echoes are told from rows by counting the rows below, on boards up to this high. */
enum { MOST_COUNTED = 64 };

void block_free(Block *block)
{
    free(block->cells[0].at);
    free(block->cells[1].at);
}

static bool is_plain(const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (!(kind_of(cells->at[i]) & PLAIN_KINDS))
            return false;
    return true;
}

/* How many rows follow from line `from` on, up to `most`. `next` is left at what ends them. */
static uint64_t count_rows(Block *block, size_t from, uint64_t most, Neighbour *next)
{
    const Layout *layout = &block->layout;
    for (uint64_t rows = 0;; rows++, from = next->at + 1) {
        *next = fence_below(layout, block->lines, from, block->cells);
        bool lacking = rows < guide_height(block->guide, layout->width);
        if (rows == most || !next->line || next->gap > layout->gap ||
            !fence_last_row(layout, next->line, lacking, block->cells))
            return rows;
    }
}

static uint64_t rows_below(Block *block, size_t at)
{
    Neighbour next;
    return count_rows(block, at + 1, MOST_COUNTED, &next);
}

/* One line alone is mostly an echo of the input. It is a board if a board's row would look so. */
static bool is_lone_row(Block *block, const Layout *layout, size_t at)
{
    const Line *next = lines_peek(block->lines, at + 1);
    if (block->guide->height == 1)
        return true;
    return layout->width > 2 && (layout->width == block->guide->width ||
                                 (next && cut(layout, next->text, block->cells) == layout->width &&
                                  is_plain(block->cells)));
}

/* Under "0 1", such a line shows that it is a header: a table's border, or a row with an index. */
static bool is_wider_than_two(const Line *line, Cells *cells)
{
    return line->is_rule ||
           (index_of(line->text).length && cut_words(&(Layout){0}, line->text, cells) > 2);
}

static bool starts_by_inference(Block *block, size_t at)
{
    const Guide *guide = block->guide;
    const Line *next = lines_peek(block->lines, at + 1);
    Inferred found;
    /* A header is no model of a row. If it is a row after all, the board will grow into it. */
    size_t numbered = header_width(lines_peek(block->lines, at)->text);
    bool heads_rows =
        numbered > 2 || (next && numbered == 2 && is_wider_than_two(next, block->cells));
    if (heads_rows && !(next && header_width(next->text) == numbered))
        return false;
    if (!infer_layout(block->lines, at, guide, block->cells, &found) ||
        (found.rows == 1 && !is_lone_row(block, &found.layout, at)))
        return false;
    if (guide->one_answer && !found.doubled && block->layout.width &&
        found.layout.width != block->layout.width)
        return false;
    block->layout = found.layout;
    return true;
}

/* Rules come one or two at a time. Many alike are the rows of a board with nothing on it yet. */
static bool may_be_row(Block *block, size_t at)
{
    const Line *line = lines_peek(block->lines, at);
    if (!line->is_rule || line->mark == '.' || line->mark == '#')
        return true;
    if (!line->mark)
        return span_trim(line->text).length && !span_has(line->text, '-');
    const Line *later = lines_peek(block->lines, at + LINES_ABOVE / 2);
    const Line *next = lines_peek(block->lines, at + 1);
    return later && span_equal(line->text, next->text) && span_equal(line->text, later->text);
}

/* Rule 3. */
static bool resembles_last_board(Block *block, size_t at)
{
    const Layout *layout = &block->layout;
    const Line *line = lines_peek(block->lines, at), *next = lines_peek(block->lines, at + 1);
    Cells *cells = block->cells;
    if (layout->width < 2 || fence_is_header(layout, line))
        return false;
    if (line->number == block->touching_line && fence_last_row(layout, line, false, cells))
        return true;
    size_t count = cut(layout, line->text, cells);
    if (line->is_rule)
        return block->all_marks = count == layout->width && next && next->gap <= layout->gap &&
                                  span_equal(span_trim(line->text), span_trim(next->text));
    bool packed = layout->style == PACKED;
    if (line->unended && count > 1 && count <= layout->width && is_plain(cells) &&
        !cells->touching && (!packed || is_doubled_like_a_row(cells)))
        return true;
    LineRole role = fence_first_row(layout, line, cells);
    if (!role || cells->count != layout->width || (role == ROW_WITH_TEXT && layout->width == 2))
        return false;
    return (!packed && is_plain(cells)) || is_doubled_like_a_row(cells);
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
    block->layout = (Layout){.width = side};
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
        if (role == ROW_WITH_TEXT && !guide->width &&
            reads_as_place(above.line->text, block->cells))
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
        return block->has_header =
                   rows && (layout->indexed || rows + 1 != guide_height(guide, layout->width));
    }
    LineRole role = guide->height ? fence_first_row(layout, line, block->cells) : TEXT_LINE;
    if (!role || !is_echo(guide, line->text, role == ROW_WITH_TEXT, block->cells))
        return false;
    /* With no word to say otherwise, a line that is just like the next is a row printed twice. */
    if (role == WHOLE_ROW && next && span_equal(line->text, next->text))
        return false;
    uint64_t rows = rows_below(block, top);
    return rows == guide->height || (guide->ends_at_height && rows && rows % guide->height == 0);
}

static void advise_on_top(Block *block)
{
    const Line *line = lines_peek(block->lines, 0);
    if (fence_first_row(&block->layout, line, block->cells) == WHOLE_ROW &&
        block->cells->count == 3 && block->layout.width != 3 && block->layout.style != PACKED)
        block->lines->hints->advice =
            "if the first line is an echo of the input, give --size and --hole";
}

size_t block_start(Block *block, size_t at)
{
    const Guide *guide = block->guide;
    bool may_be_on_one_line = guide->one_answer ? !block->layout.width || block->on_one_line
                                                : guide->width == 1 && guide->height == 1;
    block->all_marks = block->has_header = block->passes_gaps = block->ended = false;
    block->rows = 0;
    if (may_be_on_one_line && width_on_one_line(block, at)) {
        block->on_one_line = true;
        lines_skip(block->lines, at);
        return block->layout.width;
    }
    if (!(may_be_row(block, at) && starts_by_inference(block, at)) &&
        !resembles_last_board(block, at))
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
static bool parts_add_up(Block *block, Neighbour next)
{
    const Guide *guide = block->guide;
    uint64_t rows = block->rows;
    if (guide->height != guide->width || guide->width != block->layout.width ||
        next.line->number <= block->counted_to)
        return false;
    while (rows < guide->height && next.line && !next.after_rule &&
           fence_last_row(&block->layout, next.line, true, block->cells)) {
        block->counted_to = next.line->number;
        rows += 1 + count_rows(block, next.at + 1, guide->height - rows, &next);
    }
    return rows == guide->height;
}

static bool gap_ends_board(Block *block, Neighbour next)
{
    const Guide *guide = block->guide;
    if (block->rows == guide->height) {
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
    if (block->rows < guide_height(guide, block->layout.width) &&
        fence_is_row(&block->layout, next.line, false, block->cells))
        block->lines->hints->advice = "an empty line or a rule ends a board; remove it if the rows "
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

static bool are_all_blank(const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (cells->at[i].length)
            return false;
    return cells->count > 1;
}

/* An index out of sequence is a cell after all, unless it is marked as an index. */
static size_t surplus_index(Block *block)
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
    if (!lacking && (block->has_header || layout->indexed) && fence_is_header(layout, next.line))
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
    if (!block->rows)
        return (Neighbour){.line = line};
    Neighbour next = block->all_marks && line
                         ? (Neighbour){.line = line, .gap = line->gap}
                         : fence_below(&block->layout, block->lines, 0, block->cells);
    return !next.line || gap_ends_board(block, next) ? (Neighbour){0} : next;
}

bool block_next_row(Block *block, CellRow *row)
{
    if (block->ended)
        return false;
    if (block->on_one_line)
        return next_part_of_line(block, row);
    Neighbour next = next_line(block);
    if (!next.line)
        return false;
    row->line = next.line->number;
    if (!block->rows || block->has_header || !bulk_read(&block->layout, next.line->text, row)) {
        LineRole role = block->rows ? read_later_row(block, next)
                                    : fence_first_row(&block->layout, next.line, block->cells);
        if (!role && block->rows)
            return false;
        if (!role) /* the last line of the input, cut short */
            cut(&block->layout, next.line->text, block->cells);
        if (role == ROW_WITH_TEXT || block->layout.indexed)
            hints_note_text(block->lines->hints, row->line);
        block->lines->hints->has_blank_row |= are_all_blank(block->cells);
        block->layout.touching |= block->cells->touching;
        row->count = block->cells->count;
        if (!store_labels(block, block->cells->at, row))
            return false;
        row->count += surplus_index(block) && row->count >= block->layout.width;
    }
    block->rows++;
    lines_skip(block->lines, next.at);
    lines_take(block->lines);
    return true;
}
