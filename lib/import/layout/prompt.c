#include "prompt.h"

#include "tile/base/memory.h"

enum {
    LONGEST_PROMPT = 1024, /* bytes */
    ECHOED_NUMBERS = 3,    /* the size and the hole */
};

/* What a character is to a prompt. */
typedef enum { OTHER, CAPITAL, SMALL_LETTER, IDEOGRAPH, MARK, STOP, OPENER, CLOSER } Sort;

/* Takes one character off `rest`. The wide forms of ASCII, such as "：", count as the narrow. */
static Sort take_sort(Span *rest)
{
    enum { WIDE_BANG = 0xff01, WIDE_TILDE = 0xff5e, WIDE_STOP = 0x3002 };
    enum { FIRST_LETTER = 0xc0, FIRST_SYMBOL = 0x2000 };
    uint32_t c = span_character(rest);
    if (c >= WIDE_BANG && c <= WIDE_TILDE)
        c = c - WIDE_BANG + '!';
    if (is_ideograph(c) || c == WIDE_STOP)
        return IDEOGRAPH;
    if (c > '~')
        return c >= FIRST_LETTER && c < FIRST_SYMBOL ? SMALL_LETTER : OTHER;
    return is_upper((char)c)                  ? CAPITAL
           : is_lower((char)c)                ? SMALL_LETTER
           : is_one_of((char)c, PROMPT_MARKS) ? MARK
           : is_one_of((char)c, STOPS)        ? STOP
           : is_one_of((char)c, "([")         ? OPENER
           : is_one_of((char)c, ")]")         ? CLOSER
                                              : OTHER;
}

/* Where the characters of one sort end that stand from `at` on. */
static size_t skip_sort(Span line, size_t at, Sort sort)
{
    for (Span rest = span_from(line, at); rest.length && take_sort(&rest) == sort;)
        at = line.length - rest.length;
    return at;
}

/* Whether the text is one word though it starts with a digit, as "4x4" and "2^k" are. */
static bool is_numbered_word(Span text)
{
    bool has_letter = false;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_visible(text.at[i]) || is_one_of(text.at[i], PROMPT_MARKS))
            return false;
        has_letter |= is_letter(text.at[i]);
    }
    return has_letter && is_digit(*text.at) && kind_of(text) == KIND_WORD;
}

/* Where a word ends that starts at `at`, with the full stops after it; or `at`. */
static size_t skip_word(Span line, size_t at, unsigned kinds)
{
    size_t end = skip_sort(line, at, IDEOGRAPH);
    if (end > at)
        return end;
    end = find_classes(line, at, BETWEEN_CELLS);
    if (is_numbered_word((Span){line.at + at, end - at}))
        return end;
    end = skip_sort(line, skip_sort(line, at, CAPITAL), SMALL_LETTER);
    /* In a packed row of letters, "aabb" may stand before the hole's mark. */
    bool is_stuck = end < line.length && !is_in(line.at[end], BETWEEN_CELLS);
    return end > at && is_stuck && kind_of((Span){line.at + end - 1, 1}) & kinds ? at : end;
}

/*
 * Where a remark ends that starts at `at`, as in "Size (2-64)"; or `at`. In "Tile (0,1) (1,0)" the
 * brackets are the answer's own.
 */
static size_t skip_remark(Span line, size_t at)
{
    Span rest = span_from(line, at);
    if (!rest.length || take_sort(&rest) != OPENER)
        return at;
    size_t inside = line.length - rest.length;
    for (Sort sort = OTHER; sort != CLOSER; sort = take_sort(&rest))
        if (!rest.length || sort == OPENER)
            return at;
    Span text = {line.at + inside, line.length - rest.length - inside - 1};
    Span after = span_from(rest, skip_classes(rest, 0, BLANKS | CHAR_FIELD));
    bool is_place = span_skip(text, 0, "0123456789, ") == text.length && span_count(text, ',') < 2;
    bool is_answer = after.length && *after.at == line.at[at] &&
                     (is_place || (after.at == rest.at && *after.at == '['));
    return is_answer ? at : line.length - rest.length;
}

/* A walk along a line, from one place where a prompt can end to the next. */
typedef struct {
    Span line;
    unsigned kinds;
    size_t at;
    bool after_prose; /* nothing but blanks stands between such a place and `at` */
    bool after_word;  /* and a word ends there */
} Walker;

/* Steps over one label, word, remark or character, and says whether a prompt can end after it. */
static bool step(Walker *walker)
{
    Span line = walker->line;
    size_t at = walker->at, end = find_classes(line, at, BETWEEN_CELLS);
    bool after_word = walker->after_word;
    walker->after_word = false;
    if (after_word && (walker->at = skip_remark(line, at)) > at)
        return true;
    Span rest = span_from(line, at);
    Sort sort = take_sort(&rest);
    Kind kind = end > at ? kind_of((Span){line.at + at, end - at}) : KIND_WORD;
    if (kind & PLAIN_KINDS && sort != MARK && !(sort == STOP && after_word)) {
        /* A prompt may end in a letter that no tile has, as "Enter x y" and "Enter n," do. */
        walker->at = skip_classes(line, end, BLANKS);
        bool is_prose = walker->after_prose && !(kind & (walker->kinds | KIND_NUMBER));
        bool is_a_field = end < line.length && is_in(line.at[end], CHAR_FIELD | CHAR_BAR);
        walker->after_word =
            is_prose && kind & (KIND_UPPER | KIND_LOWER) && (after_word || !is_a_field);
        return is_prose && !is_a_field;
    }
    if ((walker->at = skip_word(line, at, walker->kinds)) > at)
        return walker->after_word = true;
    walker->at = line.length - rest.length;
    bool is_comma = line.at[at] == ',' && rest.length && *rest.at == ' ';
    walker->after_word = after_word && (sort == STOP || is_comma);
    return sort == MARK || walker->after_word;
}

size_t prompt_end_before(Span line, size_t limit, unsigned kinds)
{
    Walker walker = {.line = line, .kinds = kinds};
    size_t last = 0;
    limit = MIN(limit, LONGEST_PROMPT);
    while ((walker.at = skip_classes(line, walker.at, BLANKS)) < MIN(limit, line.length)) {
        walker.after_prose = step(&walker);
        if (walker.after_prose && walker.at < limit)
            last = walker.at;
    }
    return last;
}

bool is_prompt(Span text, unsigned kinds)
{
    size_t cells = 0, words = 0;
    bool is_doubled = false;
    Span previous = span_of("");
    for (size_t at = 0; (at = skip_classes(text, at, BETWEEN_CELLS)) < text.length;) {
        Span word = {text.at + at, find_classes(text, at, BETWEEN_CELLS) - at};
        bool is_cell = kind_of(word) & ((kinds & PLAIN_KINDS) | KIND_NUMBER) &&
                       !is_one_of(*word.at, PROMPT_MARKS);
        ++*(is_cell ? &cells : &words);
        is_doubled |= is_cell && span_equal(word, previous);
        previous = word;
        at += word.length;
    }
    return words && (cells <= words || cells <= ECHOED_NUMBERS || !is_doubled);
}

bool ends_in_prompt_mark(Span text)
{
    Sort last = OTHER;
    for (text = span_trim_end(text); text.length;)
        last = take_sort(&text);
    return last == MARK || last == STOP || last == CLOSER || last == IDEOGRAPH;
}

/* A prompt shifts fields of one width, so they are counted from the line's end. */
static bool fills_columns(const Layout *layout, Span rest, Cells *cells)
{
    size_t length = layout->columns.length;
    if (!layout->columns.pitch || layout->indexed || rest.length < length ||
        span_skip(rest, 0, " ") < rest.length - length)
        return false;
    /* Where the board's fields never touch, "0.003 s" and "2x2" are not cut up to fill them. */
    Span text = span_trim(rest);
    bool is_a_size = is_numbered_word(text) && is_digit(text.at[text.length - 1]);
    bool may_touch = layout->touching || !(span_has(text, '.') || is_a_size);
    return cut(layout, span_from(rest, rest.length - length), cells) == layout->width &&
           (may_touch || !cells->touching);
}

/* Returns the count of the cells, or 0 if they cannot be a row. */
static size_t cut_after_prompt(const Layout *layout, Span rest, Cells *cells)
{
    if (fills_columns(layout, rest, cells))
        return cells->count;
    /* The first blank is the prompt's own, and a further one may be the hole. */
    if (rest.length && *rest.at == ' ')
        rest = span_from(rest, 1);
    Layout loose = without_columns(layout);
    cut(&loose, rest, cells);
    /* Where rows have an index, a whole one has that too. */
    bool has_index = cells->index.length && cells->index.marked == layout->marks_index;
    return layout->indexed && !has_index ? 0 : cells->count;
}

/*
 * "Enter x y" has no cells, and nor has "Wait . . ." or a rule. But a longer row may be all of an
 * unfilled cell's mark, and an array's all blanks.
 */
static bool has_labels(const Layout *layout, Span line, const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (kind_of(cells->at[i]) & layout->kinds)
            return true;
    bool is_unfilled =
        count_blanks(cells) == cells->count
            ? span_has(line, '[')
            : count_doubled(cells) + 1 == cells->count && !is_ruling_mark(*cells->at->at);
    return !layout->kinds || (is_unfilled && cells->count > strlen("..."));
}

/* One word among the cells may mark the hole, if the rest shows that it is no title's. */
static bool looks_like_a_row(const Layout *layout, Span prompt, const Cells *cells)
{
    if (layout->style == PACKED)
        return count_blanks(cells) <= (cells->count == layout->width) &&
               (is_doubled_like_a_row(cells) || cells->count == 2);
    size_t words = 0;
    for (size_t i = 0; i < cells->count; i++) {
        if (is_label(layout, cells->at[i]))
            continue;
        bool is_in_banner = i && i + 1 < cells->count &&
                            span_equal(cells->at[i - 1], cells->at[i + 1]) &&
                            kind_of(cells->at[i - 1]) == KIND_MARK;
        if (words++ || kind_in(layout, cells->at[i]) != KIND_WORD || is_in_banner)
            return false;
    }
    if (!words)
        return !is_size_title(cells);
    return cells->count == layout->width && count_doubled(cells) &&
           (is_label(layout, *cells->at) || ends_in_prompt_mark(prompt));
}

/* A packed row has no blanks between its cells, so there a prompt can end before any blank too. */
static size_t end_before_row(const Layout *layout, Span line, size_t limit)
{
    size_t end = prompt_end_before(line, limit, layout->kinds);
    for (size_t at = MIN(limit, LONGEST_PROMPT); layout->style == PACKED && at-- > end + 1;)
        if (line.at[at] == ' ' && line.at[at - 1] != ' ')
            return at;
    return end;
}

bool is_row_after_prompt(const Layout *layout, Span line, Cells *cells)
{
    Span prompt = line;
    do
        prompt.length = end_before_row(layout, line, prompt.length);
    while (prompt.length &&
           cut_after_prompt(layout, span_from(line, prompt.length), cells) < layout->width);
    return prompt.length && is_prompt(prompt, layout->kinds) && has_labels(layout, line, cells) &&
           looks_like_a_row(layout, prompt, cells);
}

Index index_after_prompt(Span line)
{
    for (size_t start = line.length; start;) {
        start = prompt_end_before(line, start, 0);
        Index index = index_of(span_from(line, start));
        /* A letter could name a row too, but is likelier the prompt's own, as in "r: c:". */
        if (index.marked && strcspn(line.at + start, "0123456789") < index.length)
            return index;
    }
    return (Index){0};
}

bool is_header_after_prompt(const Layout *layout, Span line)
{
    for (Span prompt = line; (prompt.length = prompt_end_before(line, prompt.length, 0));)
        if (header_width(span_from(line, prompt.length)) == layout->width)
            return is_prompt(prompt, 0);
    return false;
}
