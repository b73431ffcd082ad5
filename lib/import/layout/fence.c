#include "fence.h"

#include "kind.h"
#include "prompt.h"
#include "tile/base/memory.h"

enum { MOST_RULES = 8, LONGEST_PROMPT = 400 }; /* between two rows; in bytes, before a header */

typedef struct {
    size_t labels, blanks, words;
    size_t marks, fractions; /* among the labels, though the board has none; among the words */
} Tally;

/* "8 x 8" in a title. */
static bool is_size(const Cells *cells, size_t i)
{
    return i + 2 < cells->count && span_equal(cells->at[i], cells->at[i + 2]) &&
           is_integer(cells->at[i]) && cells->at[i + 1].length == 1 &&
           is_one_of(*cells->at[i + 1].at, "xX*");
}

/* The "n" of "n = 8" in a title, where the board has no such labels. */
static bool is_variable(const Layout *layout, const Cells *cells, size_t i)
{
    return i + 1 < cells->count && span_is(cells->at[i + 1], "=") &&
           kind_of(cells->at[i]) & (KIND_UPPER | KIND_LOWER) & ~layout->kinds;
}

static bool is_label(const Layout *layout, Kind kind)
{
    /* ">" and ":" label tiles where other marks do, when labels run through the ASCII table. */
    unsigned prompts =
        layout->kinds & KIND_MARK && !(layout->kinds & KIND_NUMBER) ? KIND_PROMPT : 0;
    return kind & (layout->style == PACKED ? layout->kinds : layout->kinds | PLAIN_KINDS | prompts);
}

static Tally tally_of(const Layout *layout, const Cells *cells)
{
    Tally tally = {0};
    bool full = cells->count == layout->width;
    for (size_t i = 0; i < cells->count; i++) {
        Kind kind = kind_in(layout, cells->at[i]);
        if (kind == KIND_NUMBER && (!full || tally.words) && layout->style != PACKED &&
            is_size(cells, i)) {
            tally.words += 3;
            i += 2;
        } else if (kind == KIND_BLANK) {
            tally.blanks++;
        } else if (is_label(layout, kind) && !is_variable(layout, cells, i)) {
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

static bool is_packed_row(const Layout *layout, Span text, bool lacking, const Cells *cells)
{
    size_t blanks = 0;
    for (size_t i = 0; i < cells->count; i++)
        blanks += !cells->at[i].length;
    bool full = cells->count == layout->width;
    bool solid = blanks <= 1 || (4 * blanks <= cells->count && is_doubled_like_a_row(cells));
    if (full)
        return solid && (lacking || !is_title(text, cells));
    Tally tally = tally_of(layout, cells);
    return solid && !is_title(text, cells) &&
           is_mostly_labels(layout, tally.labels, tally.words + tally.blanks);
}

static bool is_spaced_row(const Layout *layout, bool lacking, const Cells *cells)
{
    Tally tally = tally_of(layout, cells);
    bool full = cells->count == layout->width;
    bool stray_numbers =
        tally.words == tally.fractions && is_digit(*cells->at[cells->count - 1].at);
    if (full && (!tally.words || stray_numbers || (lacking && is_doubled_like_a_row(cells))))
        return true;
    bool starts_as_prompt = cells->at[0].length > 1 && kind_of(cells->at[0]) == KIND_PROMPT;
    /* Marks beside a word are a banner, as in "* * * Tiling * * *". */
    size_t banner = tally.words && tally.marks > 1 ? tally.marks : 0;
    return !starts_as_prompt && is_mostly_labels(layout, tally.labels - banner, tally.words);
}

static Layout without_columns(const Layout *layout)
{
    Layout loose = *layout;
    loose.columns.pitch = 0;
    if (loose.spacing.separator == ' ')
        loose.spacing.separator = 0;
    return loose;
}

bool fence_is_row(const Layout *layout, const Line *line, bool lacking, Cells *cells)
{
    cut(layout, line->text, cells);
    /* A long number under a board whose fields never touch is a timing, and not several cells. */
    if (cells->touching && !layout->touching && !lacking) {
        Layout loose = without_columns(layout);
        bool is_full = cells->count == layout->width;
        if (2 * cut(&loose, line->text, cells) > layout->width && is_full)
            cut(layout, line->text, cells); /* only a few touch, as a wide mark for the hole does */
    }
    if (2 * cells->count <= layout->width)
        return false;
    if (cells->count == layout->width && cells->count > LONGER_THAN_TEXT)
        return true;
    return layout->style == PACKED ? is_packed_row(layout, line->text, lacking, cells)
                                   : is_spaced_row(layout, lacking, cells);
}

/* The index of the first of the labels that end a line, up to word `end`. */
static size_t first_of_labels(const Layout *layout, const Cells *words, size_t end)
{
    for (; end; end--) {
        Span word = words->at[end - 1];
        Kind kind = kind_in(layout, word);
        if (!is_label(layout, kind) || (word.length > 1 && kind == KIND_PROMPT))
            break;
    }
    return end;
}

/*
 * Likewise for a whole row, which may have one word among its labels for the hole. That word must
 * be needed, and the rest must show that it is no title's: by a prompt's end, and by being doubled.
 * A word such as "y:3" is not the hole's, but the prompt's end and the first label.
 */
static size_t first_of_row(const Layout *layout, const Cells *words)
{
    size_t first = first_of_labels(layout, words, words->count);
    if (first < 2 || words->count < layout->width || words->count - first >= layout->width ||
        kind_of(words->at[first - 1]) != KIND_WORD ||
        prompt_glued_label(layout, words->at[first - 1]))
        return first;
    size_t earlier = first_of_labels(layout, words, first - 1);
    Cells row = {words->at + words->count - layout->width, .count = layout->width};
    Span before = words->at[first - 2];
    bool is_inside = earlier + 1 < first || may_end_prompt(before.at[before.length - 1]);
    return is_inside && count_doubled(&row) ? earlier : first;
}

/* Where the cells start after a prompt, or NULL if the line has no word before them. */
static const char *spaced_prompt_end(const Layout *layout, Span text, Cells *words)
{
    cut_words(layout, text, words);
    size_t first = first_of_row(layout, words);
    if (!first || (first + 3 == words->count && is_size(words, first)))
        return NULL;
    const char *glued = prompt_glued_label(layout, words->at[first - 1]);
    if (glued)
        return glued;
    /* A prompt may end in a letter or a mark: "Enter x y", "size ?". */
    while (words->count - first > layout->width &&
           !(kind_of(words->at[first]) & (layout->kinds | KIND_NUMBER | KIND_BLANK)))
        first++;
    return words->at[first - 1].at + words->at[first - 1].length;
}

static const char *packed_prompt_end(const Layout *layout, Span text)
{
    size_t start = span_trim_end(text).length;
    bool has_symbols = layout->kinds & KIND_SYMBOL;
    while (start && !is_one_of(text.at[start - 1], " \t:>") &&
           (has_symbols || (unsigned char)text.at[start - 1] < 128))
        start--;
    /* The blank that was taken for the prompt's end may be the hole. */
    size_t row = text.length - MIN(text.length, layout->width + layout->spacing.after);
    if (row > 1 && row < start && text.at[row - 1] == ' ' && is_one_of(text.at[row - 2], ":>?"))
        start = row;
    return span_trim((Span){text.at, start}).length ? text.at + start : NULL;
}

/* "Enter x y" has no cells. But an array's row may be all blanks, and a wide row all dots. */
static bool looks_like_cells(const Layout *layout, Span line, const Cells *cells)
{
    size_t unfilled = 0;
    for (size_t i = 0; i < cells->count; i++) {
        if (kind_of(cells->at[i]) & layout->kinds)
            return true;
        unfilled += cells->at[i].length ? span_is(cells->at[i], ".") : span_has(line, '[');
    }
    return !layout->kinds || (unfilled == cells->count && unfilled > strlen("..."));
}

/* A prompt shifts fields of one width, so they are counted from the line's end. */
static size_t cut_after_prompt(const Layout *layout, Span rest, Cells *cells)
{
    size_t length = layout->columns.length, shift = rest.length - MIN(length, rest.length);
    if (layout->columns.pitch && !layout->indexed && rest.length >= length &&
        span_skip(rest, 0, " ") >= shift &&
        cut(layout, span_from(rest, shift), cells) == layout->width)
        return cells->count;
    Layout loose = without_columns(layout);
    loose.indexed = false;
    return cut(&loose, rest, cells) > layout->width && layout->indexed ? cut(layout, rest, cells)
                                                                       : cells->count;
}

static bool is_row_after_prompt(const Layout *layout, Span line, Cells *cells)
{
    Span text = cut_margins(layout, line, &cells->index);
    bool packed = layout->style == PACKED;
    const char *end =
        packed ? packed_prompt_end(layout, text) : spaced_prompt_end(layout, text, cells);
    if (!end || !is_prompt((Span){text.at, (size_t)(end - text.at)}, layout->kinds) ||
        cut_after_prompt(layout, span_from(text, (size_t)(end - text.at)), cells) < layout->width)
        return false;
    return looks_like_cells(layout, line, cells) &&
           (!packed || is_doubled_like_a_row(cells) || (cells->count == 2 && layout->width == 2));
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
    return whole && fence_is_row(layout, line, false, cells) ? WHOLE_ROW : TEXT_LINE;
}

/* A program that prints no last line end has its next message on the last row. */
static bool is_row_before_remark(const Layout *layout, Span line, Cells *cells)
{
    Span text = cut_margins(layout, line, &cells->index);
    size_t count = cut_words(layout, text, cells), labels = 0;
    while (labels < count && is_label(layout, kind_in(layout, cells->at[labels])))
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

/* Whether the column numbers start at some word of the line, and all before that is a prompt. */
static bool is_header_after_prompt(const Layout *layout, Span line)
{
    for (size_t start = 1; start < MIN(line.length, LONGEST_PROMPT); start++)
        if ((is_blank(line.at[start - 1]) || may_end_prompt(line.at[start - 1])) &&
            !is_blank(line.at[start]) && header_width(span_from(line, start)) == layout->width)
            return is_prompt((Span){line.at, start}, 0);
    return false;
}

bool fence_is_header(const Layout *layout, const Line *line)
{
    /* "0 1" is as likely a row of a 2x2 board. */
    return (layout->width > 2 || layout->indexed) && (header_width(line->text) == layout->width ||
                                                      is_header_after_prompt(layout, line->text));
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
