#include "finder.h"

#include <stdlib.h>

#include "base/label.h"
#include "base/memory.h"
#include "core/kernel.h"
#include "read/list.h"
#include "rows.h"
#include "survey.h"

void finder_start(Finder *finder, Input *input, const ReadOptions *wanted, Hints *hints)
{
    *finder = (Finder){.wanted = wanted};
    finder->lines = (Lines){.cleaner.input = input, .hints = hints};
    finder->lines.stop_at_header = wanted->from == FROM_AUTO;
}

void finder_free(Finder *finder)
{
    lines_free(&finder->lines);
    free(finder->cells.at);
}

/* How many rows the board should have: as many as wanted, or else as many as columns. */
static uint64_t full_height(const Finder *finder, const Layout *layout)
{
    return finder->wanted->size.rows ? finder->wanted->size.rows : layout->width;
}

/* The rows that follow the first line, as far as the survey looked. */
static size_t count_later_rows(Finder *finder, const Survey *survey)
{
    const Layout *layout = &survey->layout;
    size_t rows = 0;
    bool has_text;
    for (const Line *line; rows < survey->lines && (line = lines_peek(&finder->lines, rows + 1));
         rows++) {
        bool lacking = rows + 1 < full_height(finder, layout);
        if (line->gap > layout->gap ||
            !read_later_row(layout, line, lacking, &finder->cells, &has_text))
            break;
    }
    return rows;
}

static bool is_header(const Layout *layout, const Line *line)
{
    return (layout->width > 2 || layout->indexed) && is_column_header(line, layout->width);
}

/* One line alone is mostly an echo of the input. It is a board if a board's row would look so. */
static bool lone_line_is_board(Finder *finder, const Layout *layout, const Line *line)
{
    Size size = finder->wanted->size;
    const Line *next = lines_peek(&finder->lines, 1);
    if (line->odd || layout->packed)
        return size.rows == 1 && !layout->packed;
    if (size.rows == 1)
        return true;
    bool like_next = next && is_label_line(next) && next->count == line->count;
    return layout->width > 2 && (layout->width == size.cols || like_next);
}

static bool starts_board(Finder *finder, const Line *line)
{
    Survey survey;
    bool has_text;
    if (!survey_lines(&finder->lines, finder->wanted->size, finder->after_header, &finder->cells,
                      &survey))
        return false;
    const Layout *layout = &survey.layout;
    size_t later = count_later_rows(finder, &survey);
    /* Where the line is needed to make the board square, it may as well be a row of lone cells. */
    bool squares_it = !finder->wanted->size.rows && !layout->indexed && survey.complete &&
                      later + 1 == layout->width;
    if (is_header(layout, line) && !squares_it)
        return false;
    bool unseen = !survey.complete && !finder->wanted->size.rows;
    bool lacking = later + 1 == full_height(finder, layout) || (unseen && later < layout->width);
    if (!read_first_row(layout, line, lacking, &finder->cells, &has_text) ||
        (!later && !lone_line_is_board(finder, layout, line)))
        return false;
    finder->layout = *layout;
    return true;
}

/* A single row after a board is a surplus row, or a further board that was cut short. */
static bool resembles_last_board(Finder *finder, const Line *line)
{
    const Layout *layout = &finder->layout;
    bool has_text = false;
    if (layout->width < 2 || is_header(layout, line) ||
        !read_first_row(layout, line, false, &finder->cells, &has_text))
        return false;
    if (layout->packed)
        return 4 * cells_doubled(&finder->cells) >= finder->cells.count;
    bool full = finder->cells.count >= layout->width && layout->width > 2;
    return full || (!line->odd && (finder->after_board || !lines_peek(&finder->lines, 1)));
}

/* With --size 1 there is no second row to show the layout of a cell that follows a prompt. */
static bool is_prompted_cell(Finder *finder, const Line *line)
{
    Layout layout = {.width = 1};
    bool has_text;
    if (!size_equal(finder->wanted->size, (Size){1, 1}) || !line->odd ||
        !read_first_row(&layout, line, true, &finder->cells, &has_text) || finder->cells.count != 1)
        return false;
    Span before =
        span_trim_end((Span){line->text.at, (size_t)(finder->cells.at->at - line->text.at)});
    if (is_letter(before.at[before.length - 1]))
        return false;
    finder->layout = layout;
    return true;
}

static void pass_text(Finder *finder, const Line *line)
{
    Hints *hints = finder->lines.hints;
    hints_note_text(hints, line->number);
    const char *advice = !finder->layout.width && line->odd ? list_advice(line->text) : NULL;
    if (advice)
        hints->advice = advice;
    for (size_t i = 0; i < line->count && !hints->advice && !finder->layout.width; i++)
        if (line->tokens[i].text.length > 8 * MAX_LABEL)
            hints->advice = "one word is very long, and a label has at most 32 bytes";
    if (line->count == 4 && span_is(line->tokens->text, "Columns") &&
        span_is(line->tokens[2].text, "through"))
        fail(&finder->lines.cleaner.input->error, line->number,
             "MATLAB has cut the rows into parts; print them whole, with disp(num2str(board))");
    finder->after_header = line->count > 1 && (is_column_header(line, line->count) ||
                                               is_column_header(line, line->count - 1));
    finder->after_board = false;
    lines_pop(&finder->lines);
}

static const char *advice_on_first_row(const Finder *finder, const Line *line)
{
    if (line->count != 3 || finder->layout.width == 3)
        return list_advice(line->text);
    return finder->layout.packed || line->odd
               ? NULL
               : "if the first line is an echo of the input, print an empty line after it";
}

/* The last guard: no line that could be the board's first row may have been passed as text. */
static bool follows_lost_row(const Finder *finder, const Line *first)
{
    const Layout *layout = &finder->layout;
    const Line *before = finder->lines.previous;
    if (!before || finder->after_board || finder->after_header || before->odd ||
        first->gap > layout->gap || is_header(layout, before))
        return false;
    return layout->packed ? before->count == 1 && before->tokens->text.length == layout->width
                          : layout->width > 1 && before->count == layout->width;
}

bool finder_board(Finder *finder)
{
    Error *error = &finder->lines.cleaner.input->error;
    for (const Line *line; (line = lines_peek(&finder->lines, 0)); pass_text(finder, line)) {
        if (!starts_board(finder, line) && !resembles_last_board(finder, line) &&
            !is_prompted_cell(finder, line))
            continue;
        if (finder->layout.width > MAX_COLS)
            return fail(error, line->number, "the row has more than the limit of 2^24 columns");
        if (follows_lost_row(finder, line))
            return fail(error, finder->lines.previous->number,
                        "this could be text or a row of the board below; give --size, or put an "
                        "empty line after it");
        finder->lines.hints->advice = advice_on_first_row(finder, line);
        finder->has_header = finder->after_header;
        finder->after_header = false;
        finder->after_board = true;
        finder->rows = 0;
        finder->line = line->number;
        return !error->status;
    }
    return false;
}

static bool gap_ends_board(const Finder *finder, uint64_t gap)
{
    const ReadOptions *wanted = finder->wanted;
    bool complete = finder->rows == wanted->size.rows;
    return gap > finder->layout.gap || (complete && (gap || wanted->more_follow));
}

/* Most rows of a large board are plain numbers. This reads those as cells_read() would, in bulk. */
static bool read_numbers(Finder *finder, Label *labels)
{
    const Layout *layout = &finder->layout;
    Lines *lines = &finder->lines;
    char separator = layout->fields.separator ? layout->fields.separator : ' ';
    Span raw;
    if (layout->packed || layout->indexed || finder->has_header || !is_one_of(separator, " \t,") ||
        !lines_raw(lines, &raw))
        return false;
    bool padded =
        separator == ' ' && (!layout->columns.pitch || raw.length <= layout->columns.length);
    if (gap_ends_board(finder, lines->gap) ||
        kernel()->scan_numbers(labels, layout->width, raw.at, raw.length, separator, padded) !=
            layout->width) {
        input_unread(lines->cleaner.input);
        return false;
    }
    lines->gap = 0;
    finder->line = lines->cleaner.input->line;
    return true;
}

static bool store_labels(Finder *finder, Label *labels)
{
    Error *error = &finder->lines.cleaner.input->error;
    for (size_t i = 0; i < MIN(finder->cells.count, finder->layout.width); i++) {
        Span cell = finder->cells.at[i];
        if (cell.length > MAX_LABEL && finder->cells.count == finder->layout.width)
            return fail(error, finder->line, "a label has %zu bytes; the limit is %d", cell.length,
                        MAX_LABEL);
        if (cell.length == 3 && span_is(cell, "..."))
            return fail(error, finder->line,
                        "\"...\" stands for cells that were left out; print them all (in numpy, "
                        "set_printoptions(threshold=sys.maxsize))");
        labels[i] = label_of((Span){cell.at, MIN(cell.length, MAX_LABEL)});
    }
    return true;
}

static void advise_on_gap(Finder *finder, const Line *next)
{
    bool has_text;
    if (finder->rows < full_height(finder, &finder->layout) && !finder->lines.hints->advice &&
        read_later_row(&finder->layout, next, false, &finder->cells, &has_text))
        finder->lines.hints->advice = "an empty line or a rule ends a board; remove it if the rows "
                                      "after it belong to this one";
}

static bool read_row(Finder *finder, const Line *line, bool *has_text)
{
    const Layout *layout = &finder->layout;
    if (!finder->rows)
        return read_first_row(layout, line, true, &finder->cells, has_text);
    if (gap_ends_board(finder, line->gap)) {
        advise_on_gap(finder, line);
        return false;
    }
    bool lacking = finder->rows < full_height(finder, layout);
    bool footer = (finder->has_header || layout->indexed) && !lacking && is_header(layout, line);
    return !footer && read_later_row(layout, line, lacking, &finder->cells, has_text);
}

size_t finder_row(Finder *finder, Label *labels)
{
    finder->digits_only = finder->rows && read_numbers(finder, labels);
    if (finder->digits_only) {
        finder->rows++;
        return finder->layout.width;
    }
    const Line *line = lines_peek(&finder->lines, 0);
    bool has_text = false;
    if (!line || !read_row(finder, line, &has_text))
        return 0;
    if (has_text || finder->layout.indexed)
        hints_note_text(finder->lines.hints, line->number);
    finder->rows++;
    finder->line = line->number;
    if (!store_labels(finder, labels))
        return 0;
    lines_pop(&finder->lines);
    return finder->cells.count;
}
