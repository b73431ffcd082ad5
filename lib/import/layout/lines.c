#include "lines.h"

#include <stdlib.h>

#include "import/classes.h"
#include "kind.h"
#include "tile/base/memory.h"

enum { HAS_SPECIAL = 1, HAS_BRACKET = 2 };

/* Whether the line needs cleaning, and may have arrays. With no branch, the loop vectorises. */
static unsigned survey(Span line)
{
    unsigned char special = 0, bracket = 0;
    for (size_t i = 0; i < line.length; i++) {
        unsigned char c = (unsigned char)line.at[i];
        special |= (unsigned char)(c - ' ') > '~' - ' ' && c != '\t';
        bracket |= (c | ('[' ^ '{')) == '{' || c == ')';
    }
    return special * HAS_SPECIAL | bracket * HAS_BRACKET;
}

bool line_is_one_cell(Span line)
{
    line = span_trim(line);
    return line.length && kind_of(line) & PLAIN_KINDS;
}

static void fold_cells(Lines *lines)
{
    Span next;
    for (uint64_t cells = 1; cells < lines->fold.cells && input_filled_line(lines->input, &next);
         cells++) {
        if (!line_is_one_cell(next)) {
            input_unread(lines->input);
            return;
        }
        buffer_put(&lines->cleaned, " ");
        clean_append(&lines->cleaned, next);
    }
}

/* Reads a line of the input into `rest`. */
static bool read_line(Lines *lines)
{
    Input *input = lines->input;
    Span raw;
    lines->start = input_bookmark(input);
    lines->is_first = true;
    if (!input_line(input, &raw))
        return false;
    if (lines->stops_at && lines->stops_at(raw)) {
        input_unread(input);
        return false;
    }
    unsigned found = survey(raw);
    lines->has_breaks = found & HAS_SPECIAL;
    if (lines->has_breaks && !input_is_text(input, raw))
        return false;
    if (lines->only_numbers && !has_only_numbers(raw))
        hints_note_text(lines->hints, input->line);
    lines->number = input->line;
    lines->rest = raw;
    lines->raw = lines->has_breaks && span_has(raw, '\033') ? raw : span_of("");
    lines->has_arrays = found & HAS_BRACKET;
    bool folds =
        lines->fold.cells && (input->line == lines->fold.prompt_line || line_is_one_cell(raw));
    if (!lines->has_breaks && !lines->has_arrays && !folds)
        return true;

    Buffer *cleaned = &lines->cleaned;
    cleaned->length = 0;
    (lines->has_breaks ? clean_append : buffer_append)(cleaned, raw);
    if (folds) {
        fold_cells(lines);
    } else if (lines->has_arrays) {
        if (!lines->raw.length) /* reading on would move `raw` */
            array_join_wrapped(cleaned, input);
        lines->nested = array_is_nested(buffer_span(cleaned));
    }
    lines->rest = buffer_span(cleaned);
    return true;
}

static void enqueue(Lines *lines, Line *line)
{
    if (lines->first > lines->count) {
        memmove(lines->queue, lines->queue + lines->first, lines->count * sizeof(Line *));
        lines->first = 0;
    }
    size_t end = lines->first + lines->count++;
    lines->queue = reserve(lines->queue, &lines->capacity, end + 1, sizeof(Line *));
    lines->queue[end] = line;
}

static bool is_empty_fields(Span text)
{
    return skip_classes(text, 0, BLANKS | CHAR_FIELD | CHAR_QUOTE) == text.length &&
           find_classes(text, 0, CHAR_FIELD) < text.length;
}

/* Markdown puts ``` round a quoted text, the first time perhaps with the name of a language. */
static bool is_markdown_fence(Span text)
{
    text = span_trim(text);
    return text.length >= 3 && !memcmp(text.at, "```", 3) &&
           span_skip(text, 3, "abcdefghijklmnopqrstuvwxyz") == text.length;
}

static void bracket(Line *line, Tuple tuple)
{
    char *text = line->bytes + 1;
    text[tuple.open] = '[';
    text[tuple.close] = ']';
    line->was_tuple = true;
}

/*
 * A row that is printed as a tuple gets the brackets of a list. A short one, such as "(2, 3)", is a
 * place, and one after a prompt may be part of that. So it takes a second tuple to show that these
 * are rows: one that is long, as narrow as the board should be, or over half as long as the rows
 * before it.
 */
static void bracket_tuple(Lines *lines, Line *line)
{
    enum { LONG = 4 }; /* items */
    Tuple tuple = tuple_at_end(line->text), upper = lines->tuple;
    lines->tuple = tuple;
    if (!tuple.is_alone || tuple.items < 2)
        return;
    size_t most = MAX(tuple.items, upper.items), least = MIN(tuple.items, upper.items);
    bool is_like_earlier_rows = lines->row_items && 2 * most > lines->row_items;
    bool are_rows =
        (most >= LONG || most == lines->asked_width || is_like_earlier_rows) && 2 * least > most;
    if (are_rows)
        lines->row_items = MAX(lines->row_items, most);
    if (are_rows || tuple.items >= LONG)
        bracket(line, tuple);
    if (are_rows && lines->count)
        bracket(lines->queue[lines->first + lines->count - 1], upper);
}

/* Blanks with escapes among them may be a row of coloured cells, so they are not an empty line. */
static void add_line(Lines *lines, Span text)
{
    Span raw = lines->raw;
    bool has_fields = is_empty_fields(text), is_fence = is_markdown_fence(text);
    if (is_fence)
        hints_note_text(lines->hints, lines->number);
    if (has_fields || is_fence ||
        (!span_trim_end(text).length && !(text.length && (raw.length || lines->keeps_blanks)))) {
        lines->gap++;
        lines->empty_fields += has_fields;
        return;
    }
    size_t size = lines->spare ? lines->spare->size : 0;
    Line *line =
        reserve(lines->spare, &size, sizeof *line + 1 + text.length + OVERRUN + raw.length, 1);
    lines->spare = NULL;
    *line = (Line){.number = lines->number,
                   .last_number = lines->input->line,
                   .start = lines->start,
                   .is_first = lines->is_first,
                   .gap = lines->gap,
                   .empty_fields = lines->empty_fields,
                   .home = lines->home,
                   .size = size};
    char *copy = line->bytes + 1, *after = copy + text.length;
    line->bytes[0] = 0;
    line->text = (Span){memcpy(copy, text.at, text.length), text.length};
    memset(after, 0, OVERRUN);
    line->raw = (Span){memcpy(after + OVERRUN, raw.at, raw.length), raw.length};
    line->unended = lines->input->unended && !lines->rest.length;
    bracket_tuple(lines, line);
    line->is_rule = is_rule(line->text, &line->mark);
    line->depth = lines->has_arrays ? array_depth(&lines->depth, text) : 0;
    lines->raw.length = 0;
    lines->gap = lines->empty_fields = 0;
    lines->home = false;
    enqueue(lines, line);
}

/* A line also ends after a row of an array, at a lone CR, and where the cursor goes home. */
static bool load(Lines *lines)
{
    if (!lines->rest.length && !read_line(lines))
        return false;
    Span text = lines->rest;
    bool closes_array = false;
    if (lines->has_arrays && !lines->keeps_arrays)
        text.length = array_row_length(text, lines->nested, &closes_array);
    char end = 0;
    for (size_t i = 0; lines->has_breaks && i < text.length; i++)
        if (text.at[i] == '\r' || text.at[i] == CURSOR_HOME) {
            end = text.at[i];
            text.length = i;
        }
    lines->rest = span_from(lines->rest, text.length + (end != 0));
    if (text.length || end != CURSOR_HOME)
        add_line(lines, text);
    lines->is_first = false;
    lines->gap += closes_array && !end;
    lines->home |= end == CURSOR_HOME;
    return true;
}

const Line *lines_read_ahead(Lines *lines, size_t ahead)
{
    enum { REMEMBERED = 32 }; /* more than lie between two rows */
    for (; lines->forgets && lines->count > REMEMBERED; lines->forgotten++)
        lines_take(lines);
    ahead -= lines->forgotten;
    while (ahead >= lines->count)
        if (!load(lines))
            return NULL;
    return lines->queue[lines->first + ahead];
}

void lines_take(Lines *lines)
{
    free(lines->spare);
    lines->spare = lines->queue[lines->first++];
    lines->taken_to = lines->spare->last_number;
    lines->count--;
}

void lines_skip(Lines *lines, size_t count)
{
    for (; count; count--) {
        hints_note_text(lines->hints, lines->queue[lines->first]->number);
        lines_take(lines);
    }
}

bool lines_take_empty_fields(Lines *lines)
{
    Line *next = lines_peek(lines, 0) ? lines->queue[lines->first] : NULL;
    uint64_t *count = next ? &next->empty_fields : &lines->empty_fields;
    if (!*count)
        return false;
    --*count;
    --*(next ? &next->gap : &lines->gap);
    return true;
}

Lines lines_ahead(const Lines *lines, Input *look, Hints *hints)
{
    return (Lines){.input = look,
                   .hints = hints,
                   .stops_at = lines->stops_at,
                   .fold = lines->fold,
                   .asked_width = lines->asked_width,
                   .forgets = true};
}

void lines_free(Lines *lines)
{
    while (lines->count)
        lines_take(lines);
    free(lines->spare);
    free(lines->queue);
    free(lines->cleaned.at);
}
