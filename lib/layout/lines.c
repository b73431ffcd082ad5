#include "lines.h"

#include <stdlib.h>

#include "core/tiling.h"

/* The punctuation mark that the line repeats, or 0. */
static char repeated_mark(const Line *line)
{
    char mark = 0;
    size_t times = 0;
    for (size_t i = 0; i < line->count; i++) {
        Span text = line->tokens[i].text;
        for (size_t j = 0; j < text.length; j++) {
            char c = text.at[j];
            if (is_letter(c) || is_digit(c) || !is_visible(c) || (times++ && c != mark))
                return 0;
            mark = c;
        }
    }
    return times > 1 ? mark : 0;
}

/* A table's border, such as +---+---+ or one drawn with box characters. */
static bool is_border(Span text)
{
    size_t dashes = 0, length = 0, longest = 0;
    while (text.length) {
        uint32_t c = span_character(&text);
        if (c >> 7 != 0x2500 >> 7 && (c >= 128 || !is_one_of((char)c, "-=+|:_~*/\\ \t")))
            return false;
        dashes += c == '-' || c == '=';
        length = c == ' ' || c == '\t' ? 0 : length + 1;
        longest = length > longest ? length : longest;
    }
    return longest >= 3 && 3 * dashes >= longest;
}

static bool is_one_word(const Line *line)
{
    return line->count == 1 && span_equal(line->tokens->text, span_trim(line->text));
}

static bool reached_header(Lines *lines)
{
    Span raw;
    if (!lines->stop_at_header || !clean_is_drained(&lines->cleaner) ||
        !input_line(lines->cleaner.input, &raw))
        return false;
    input_unread(lines->cleaner.input);
    return tiling_is_header(raw);
}

static void pass_rule(Lines *lines, const Line *rule)
{
    /* Markdown puts |---| under a table's first row only, so a rule between bars is no gap. */
    Span text = span_trim(rule->text);
    lines->gap += !text.length || *text.at != '|';
    if (text.length)
        hints_note_text(lines->hints, rule->number);
}

static bool load(Lines *lines)
{
    Span text;
    while (!reached_header(lines) && clean_line(&lines->cleaner, &text)) {
        Line *line = line_new(text, lines->cleaner.line, lines->gap);
        char mark = repeated_mark(line);
        bool may_be_row = mark ? mark == '.' || mark == '#' : !is_border(text) || is_one_word(line);
        if (line->count && may_be_row) {
            lines->queue[lines->count++] = line;
            lines->gap = 0;
            return true;
        }
        pass_rule(lines, line);
        line_free(line);
    }
    return false;
}

static bool has_same_form(const Line *a, const Line *b)
{
    return b && (b->vouched || !is_border(b->text)) && a->count == b->count &&
           (a->count > 1 || a->tokens->text.length == b->tokens->text.length);
}

static void remove_line(Lines *lines, size_t at)
{
    for (lines->count--; at < lines->count; at++)
        lines->queue[at] = lines->queue[at + 1];
}

/*
 * Settles what needs the neighbours to tell. Dots or hashes alone, or a mix of marks, are a row if
 * they are set out like a neighbour, and otherwise a rule, which is removed.
 */
static bool vouch(Lines *lines, size_t at)
{
    Line *line = lines->queue[at];
    line->vouched = true;
    bool marks_only = repeated_mark(line) || (line->count == 1 && is_border(line->text));
    if (!line->odd && !marks_only)
        return true;
    Line *before = at ? lines->queue[at - 1] : lines->previous;
    Line *after = at + 1 < lines->count || load(lines) ? lines->queue[at + 1] : NULL;
    if (marks_only && !has_same_form(line, before) && !has_same_form(line, after)) {
        *(after ? &after->gap : &lines->gap) += line->gap + 1;
        hints_note_text(lines->hints, line->number);
        remove_line(lines, at);
        line_free(line);
        return false;
    }
    if (before)
        line_vouch(line, before);
    if (after)
        line_vouch(line, after);
    return true;
}

const Line *lines_peek(Lines *lines, size_t ahead)
{
    if (ahead < lines->count && lines->queue[ahead]->vouched)
        return lines->queue[ahead];
    for (size_t at = 0; at <= ahead;) {
        if (at == lines->count && !load(lines))
            return NULL;
        at += lines->queue[at]->vouched || vouch(lines, at);
    }
    return lines->queue[ahead];
}

void lines_pop(Lines *lines)
{
    line_free(lines->previous);
    lines->previous = lines->queue[0];
    remove_line(lines, 0);
}

bool lines_raw(Lines *lines, Span *line)
{
    if (lines->count || !clean_is_drained(&lines->cleaner))
        return false;
    while (input_line(lines->cleaner.input, line)) {
        if (line->length)
            return true;
        lines->gap++;
    }
    return false;
}

void lines_free(Lines *lines)
{
    while (lines->count)
        lines_pop(lines);
    line_free(lines->previous);
    free(lines->cleaner.text);
}
