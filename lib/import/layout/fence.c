#include "fence.h"

#include "kind.h"
#include "prompt.h"
#include "tile/base/memory.h"

enum { MOST_RULES = 8 }; /* between two rows */

typedef struct {
    size_t labels, blanks, words;
    size_t marks, fractions; /* among the labels, though the board has none; among the words */
} Tally;

/* The "n" of "n = 8" in a title, where the board has no such labels. */
static bool is_variable(const Layout *layout, const Cells *cells, size_t i)
{
    return i + 1 < cells->count && span_is(cells->at[i + 1], "=") &&
           kind_of(cells->at[i]) & (KIND_UPPER | KIND_LOWER) & ~layout->kinds;
}

static Tally tally_of(const Layout *layout, const Cells *cells)
{
    Tally tally = {0};
    bool full = cells->count == layout->width;
    for (size_t i = 0; i < cells->count; i++) {
        Kind kind = kind_in(layout, cells->at[i]);
        /* In a full row, "2 X 2" may be the hole between two tiles. */
        if (kind == KIND_NUMBER && layout->style != PACKED && is_size(cells, i) &&
            (!full || tally.words || (cells->count > 4 && is_size_title(cells)))) {
            tally.words += 3;
            i += 2;
        } else if (kind == KIND_BLANK) {
            tally.blanks++;
        } else if (is_label(layout, cells->at[i]) && !is_variable(layout, cells, i)) {
            tally.labels++;
            tally.marks += (kind & ~layout->kinds) == KIND_MARK;
        } else {
            tally.words++;
            tally.fractions += kind == KIND_FRACTION;
        }
    }
    return tally;
}

/* One odd cell may be the hole or a bug. More than that, and more than a quarter, make prose. */
static bool is_mostly_labels(const Layout *layout, size_t labels, size_t others)
{
    return 2 * labels > layout->width && (others <= 1 || 3 * others <= labels);
}

/* With no separators any word could be a row. These signs give a title away. */
static bool is_title(Span text, const Cells *cells)
{
    text = span_trim(text);
    bool capitalised = text.length > 2 && is_upper(text.at[0]) && is_lower(text.at[1]);
    return (capitalised || text.at[text.length - 1] == ':' || span_is(text, "YES")) &&
           !is_doubled_like_a_row(cells);
}

/* Whether the one character of a line that is no label could be the hole, as in "A#B" or "AA0". */
static bool may_have_hole(const Layout *layout, const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (kind_in(layout, cells->at[i]) & (KIND_MARK | KIND_SYMBOL))
            return !is_one_of(*cells->at[i].at, PROMPT_MARKS STOPS);
    return is_doubled_like_a_row(cells);
}

static bool is_packed_row(const Layout *layout, Span text, bool lacking, const Cells *cells)
{
    size_t blanks = count_blanks(cells);
    bool full = cells->count == layout->width;
    bool solid = blanks <= 1 || (4 * blanks <= cells->count && is_doubled_like_a_row(cells));
    if (!solid || (full && lacking))
        return solid;
    if (is_title(text, cells))
        return false;
    /* A line of just the width is a row, unless a blank parts it into words as in "21 tiles". */
    if (full && (!blanks || is_doubled_like_a_row(cells)))
        return true;
    Tally tally = tally_of(layout, cells);
    size_t holes = full ? blanks : tally.words == 1 && !blanks && may_have_hole(layout, cells);
    return is_mostly_labels(layout, tally.labels + holes, tally.words + blanks - holes);
}

static bool is_spaced_row(const Layout *layout, bool lacking, const Cells *cells)
{
    Tally tally = tally_of(layout, cells);
    bool full = cells->count == layout->width;
    bool stray_numbers =
        tally.words == tally.fractions && is_digit(*cells->at[cells->count - 1].at);
    bool will_do = lacking && 2 * tally.words < cells->count && is_doubled_like_a_row(cells);
    if (full && (!tally.words || stray_numbers || will_do))
        return true;
    /* A word at the start may be the hole's, but not before a whole row, as in "Hole 0 0". */
    unsigned prompt_kinds = KIND_PROMPT | (cells->count > layout->width ? KIND_WORD : 0);
    bool starts_as_prompt =
        cells->at[0].length > 1 && kind_in(layout, *cells->at) & prompt_kinds & ~layout->kinds;
    /* Marks beside a word are a banner, as in "* * * Tiling * * *". */
    size_t banner = tally.words && tally.marks > 1 ? tally.marks : 0;
    return !starts_as_prompt && is_mostly_labels(layout, tally.labels - banner, tally.words);
}

/* Numbers that overflow their fields run together, as the garbage behind an array does. */
static bool is_filled_with_digits(const Layout *layout, Span line)
{
    enum { LONGEST_COUNT = 7 }; /* digits; a number like that may be a count or a timing */
    if (!layout->columns.length || 4 * line.length < 3 * layout->columns.length)
        return false;
    Span text = span_trim(cut_margins(layout, line, &(Index){0}));
    return text.length > LONGEST_COUNT && 4 * text.length >= 3 * layout->columns.length &&
           is_digit(text.at[text.length - 1]) && span_skip(text, 0, "0123456789- ") == text.length;
}

bool fence_is_row(const Layout *layout, const Line *line, bool lacking, Cells *cells)
{
    cut(layout, line->text, cells);
    if ((cells->count == layout->width && cells->count > LONGER_THAN_TEXT) ||
        is_filled_with_digits(layout, line->text))
        return true;
    /* Where the board's fields never touch, "0.00012 s" is a timing, and not several cells. */
    if (cells->touching && !layout->touching && !lacking) {
        Layout loose = without_columns(layout);
        bool is_full = cells->count == layout->width;
        if (2 * cut(&loose, line->text, cells) > layout->width && is_full)
            cut(layout, line->text, cells); /* only a few touch, as a wide mark for the hole does */
    }
    if (2 * cells->count <= layout->width)
        return false;
    return layout->style == PACKED ? is_packed_row(layout, line->text, lacking, cells)
                                   : is_spaced_row(layout, lacking, cells);
}

/* Whatever stands before them, cells that make a whole row are not to be lost as text. */
static bool ends_in_row(const Layout *layout, Span line, Cells *cells)
{
    Layout loose = without_columns(layout);
    if (layout->width <= 2 || cut(&loose, line, cells) <= layout->width)
        return false;
    Cells row = {.at = cells->at + cells->count - layout->width, .count = layout->width};
    size_t strangers = 0;
    for (size_t i = 0; i < row.count; i++)
        strangers += !(kind_in(layout, row.at[i]) & (layout->kinds | KIND_NUMBER));
    bool ends_a_word = layout->style == PACKED && kind_of(row.at[-1]) & (KIND_UPPER | KIND_LOWER);
    return strangers <= 1 &&
           has_only_kinds(layout, &row, (PLAIN_KINDS ^ KIND_BLANK) | layout->kinds) &&
           is_doubled_like_a_row(&row) && !ends_a_word;
}

LineRole fence_first_row(const Layout *layout, const Line *line, Cells *cells)
{
    bool whole = fence_is_row(layout, line, false, cells);
    bool full = whole && cells->count == layout->width;
    if (full &&
        (layout->style == PACKED || kind_in(layout, *cells->at) & (PLAIN_KINDS | layout->kinds)))
        return WHOLE_ROW;
    if (is_row_after_prompt(layout, line->text, cells))
        return ROW_WITH_TEXT;
    if (whole)
        return fence_is_row(layout, line, false, cells) ? WHOLE_ROW : TEXT_LINE;
    return ends_in_row(layout, line->text, cells) ? WHOLE_ROW : TEXT_LINE;
}

/* A program that prints no last line end has its next message on the last row. */
static bool is_row_before_remark(const Layout *layout, Span line, Cells *cells)
{
    Span text = cut_margins(layout, line, &cells->index);
    size_t count = cut_words(layout, text, cells), labels = 0;
    while (labels < count && is_label(layout, cells->at[labels]))
        labels++;
    /* One bare word could as well be a surplus cell. */
    if (labels == count || (labels + 1 == count && kind_of(cells->at[labels]) != KIND_PROMPT))
        return false;
    line.length = (size_t)(cells->at[labels].at - line.at);
    return labels + 1 >= layout->width && cut(layout, line, cells) >= layout->width &&
           labels > layout->width / 2;
}

LineRole fence_last_row(const Layout *layout, const Line *line, bool lacking, Cells *cells)
{
    bool whole = fence_is_row(layout, line, lacking, cells);
    if ((whole && cells->count == layout->width) || layout->style == PACKED)
        return whole ? WHOLE_ROW : TEXT_LINE;
    if (is_row_before_remark(layout, line->text, cells))
        return ROW_WITH_TEXT;
    return whole && fence_is_row(layout, line, lacking, cells) ? WHOLE_ROW : TEXT_LINE;
}

bool fence_is_header(const Layout *layout, const Line *line)
{
    /* "0 1" is as likely a row of a 2x2 board, unless the rows have indices and it has none. */
    if (layout->width <= 2 && (!layout->indexed || index_after_prompt(line->text).length))
        return false;
    return header_width(line->text) == layout->width || is_header_after_prompt(layout, line->text);
}

static bool is_rule_in(const Layout *layout, const Line *line, Cells *cells)
{
    if (!line->is_rule || cut(layout, line->text, cells) != layout->width)
        return line->is_rule;
    if (line->mark && cells->at[0].length)
        return is_ruling_mark(line->mark) && !(layout->kinds & KIND_MARK);
    /* It is blank cells, or mixed marks, which could be the labels of a packed row. */
    return layout->style == PACKED ? !span_trim(line->text).length
                                   : layout->has_spacers || cells->at[0].length;
}

/* Markdown puts |---| under a table's first row only, so that rule is no gap. */
static void pass_rule(Neighbour *neighbour, const Line *rule)
{
    Span text = span_trim(rule->text);
    bool markdown = text.length > 3 && *text.at == '|' && span_has(text, '-') &&
                    span_count(text, '-') > span_count(text, '|');
    neighbour->gap += !markdown;
    neighbour->after_rule = true;
}

Neighbour fence_below(const Layout *layout, Lines *lines, size_t from, Cells *cells)
{
    Neighbour below = {.at = from};
    for (; below.at <= from + MOST_RULES && (below.line = lines_peek(lines, below.at));
         below.at++) {
        below.gap += below.line->gap;
        below.after_home |= below.line->home;
        if (!is_rule_in(layout, below.line, cells))
            return below;
        pass_rule(&below, below.line);
    }
    return (Neighbour){0};
}

Neighbour fence_above(const Layout *layout, Lines *lines, size_t from, Cells *cells)
{
    Neighbour above = {.at = from, .line = lines_peek(lines, from)};
    while (above.at) {
        above.gap += above.line->gap;
        above.after_home |= above.line->home;
        above.line = lines_peek(lines, --above.at);
        if (!is_rule_in(layout, above.line, cells))
            return above;
        pass_rule(&above, above.line);
    }
    return (Neighbour){0};
}
