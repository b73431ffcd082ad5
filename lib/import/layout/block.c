#include "block.h"

#include <stdlib.h>

#include "bulk.h"
#include "kind.h"
#include "tile/base/memory.h"

void block_free(Block *block)
{
    free(block->cells[0].at);
    free(block->cells[1].at);
    free(block->model.opening.at);
}

uint64_t block_count_rows(Block *block, Lines *lines, size_t from, uint64_t most, Neighbour *next)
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

/* Rule 4: whether the rows after this gap, and after any like it, make up the expected square. */
static bool count_parts(Block *block, Lines *lines, Neighbour next)
{
    const Guide *guide = block->guide;
    uint64_t rows = block->rows;
    while (rows < guide->height && next.line && !next.after_rule &&
           fence_last_row(&block->layout, next.line, true, block->cells)) {
        block->counted_to = next.line->number;
        rows += 1 + block_count_rows(block, lines, next.at + 1, guide->height - rows, &next);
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
    if (guide->height <= MOST_ROWS_COUNTED || !block->lines->input->is_file || !next.line->is_first)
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

static Label label_of_cell(Span cell)
{
    int64_t number;
    if (!parse_whole_in_exponent_form(cell, &number))
        return label_of_padded((Span){cell.at, MIN(cell.length, MAX_LABEL)});
    char digits[MAX_LABEL];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    return label_of(span_of(digits));
}

/* Where every number is in brackets of its own, "(0)" must still be known for a 0. */
static Span without_own_brackets(const Block *block, Span cell)
{
    if (!(block->layout.kinds & KIND_WORD) || block->guide->has_marks || cell.length < 3 ||
        !is_one_of(*cell.at, "(<") || !is_one_of(cell.at[cell.length - 1], ")>"))
        return cell;
    Span inside = {cell.at + 1, cell.length - 2};
    return is_integer(inside) ? inside : cell;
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
        row->labels[i] = label_of_cell(without_own_brackets(block, cell));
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
        Index index = block->cells->index;
        row->name = index.length && !index.marked ? label_of_number(MIN(index.value, MAX_SIDE)) : 0;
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
