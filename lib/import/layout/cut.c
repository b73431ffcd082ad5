#include "cut.h"

#include "tile/base/label.h"
#include "tile/base/memory.h"

static const Span blank_cell = {"", 0};

static inline void add(Cells *cells, Span cell)
{
    if (cells->count == cells->capacity)
        cells->at = reserve(cells->at, &cells->capacity, cells->count + 1, sizeof cell);
    cells->at[cells->count++] = cell;
}

static void insert_blank_first(Cells *cells)
{
    add(cells, blank_cell);
    memmove(cells->at + 1, cells->at, (cells->count - 1) * sizeof *cells->at);
    cells->at[0] = blank_cell;
}

Kind kind_in(const Layout *layout, Span cell)
{
    Kind kind = kind_of(cell);
    if (kind == KIND_SYMBOL && !(layout->kinds & kind) && layout->width > 2 &&
        is_ideograph(span_character(&(Span){cell.at, cell.length})))
        kind = KIND_WORD;
    if (!layout->hole || kind & PLAIN_KINDS)
        return kind;
    Span word = span_from(cell, span_skip(cell, 0, "0123456789")); /* its field may be full */
    return span_is(word, label_text(layout->hole).text) ? KIND_CODE : kind;
}

bool is_label(const Layout *layout, Span cell)
{
    Kind kind = kind_in(layout, cell);
    if (layout->style == PACKED)
        return kind & layout->kinds;
    /* ">" and ":" label tiles where other marks do, when labels run through the ASCII table. */
    if (kind == KIND_PROMPT && cell.length == 1 && !(layout->kinds & KIND_NUMBER))
        kind |= layout->kinds & KIND_MARK;
    return kind & (layout->kinds | PLAIN_KINDS);
}

bool is_size(const Cells *cells, size_t i)
{
    return i + 2 < cells->count && span_equal(cells->at[i], cells->at[i + 2]) &&
           is_integer(cells->at[i]) && cells->at[i + 1].length == 1 &&
           is_one_of(*cells->at[i + 1].at, "xX*");
}

bool is_size_title(const Cells *cells)
{
    size_t marks = 0;
    bool has_size = false;
    for (size_t i = 0; i < cells->count; i++) {
        if (!has_size && is_size(cells, i)) {
            has_size = true;
            i += 2;
        }
        marks += cells->at[i].length &&
                 (is_ruling_mark(*cells->at[i].at) || *cells->at[i].at == '#') &&
                 !is_integer(cells->at[i]);
    }
    return has_size && marks + 3 == cells->count;
}

Layout without_columns(const Layout *layout)
{
    Layout loose = *layout;
    loose.columns.pitch = 0;
    if (loose.spacing.separator == ' ')
        loose.spacing.separator = 0;
    return loose;
}

bool has_only_kinds(const Layout *layout, const Cells *cells, unsigned kinds)
{
    for (size_t i = 0; i < MIN(cells->count, 64); i++)
        if (!(kind_in(layout, cells->at[i]) & kinds))
            return false;
    return true;
}

size_t count_blanks(const Cells *cells)
{
    size_t blanks = 0;
    for (size_t i = 0; i < cells->count; i++)
        blanks += !cells->at[i].length;
    return blanks;
}

size_t count_doubled(const Cells *cells)
{
    size_t doubled = 0;
    for (size_t i = 1; i < cells->count; i++)
        doubled += cells->at[i].length && span_equal(cells->at[i - 1], cells->at[i]);
    return doubled;
}

static inline bool is_separator(const Layout *layout, char c)
{
    /* A LaTeX table parts its cells by & and ends each row in \\. */
    return is_in(c, separators_of(layout->style)) ||
           (layout->extra_separator && (c == layout->extra_separator || c == '\\'));
}

/* Takes a quoted label, or Node's word for a gap in an array, off the start of `rest`. */
static bool take_enclosed(const Layout *layout, Span *rest, Span *cell)
{
    static const char gap[] = "<1 empty item>";
    size_t length = strlen(gap);
    if (rest->length >= length && memcmp(rest->at, gap, length) == 0) {
        *cell = (Span){rest->at, 0};
    } else {
        const char *close = memchr(rest->at + 1, *rest->at, MIN(rest->length - 1, MAX_LABEL + 1));
        length = close && *close != '<' ? (size_t)(close - rest->at) + 1 : 0;
        if (!length || (length < rest->length && !is_separator(layout, rest->at[length])))
            return false;
        *cell = span_trim((Span){rest->at + 1, length - 2});
    }
    *rest = span_from(*rest, length);
    return true;
}

size_t cut_words(const Layout *layout, Span text, Cells *cells)
{
    const Layout copy = *layout; /* which the stores cannot alias */
    cells->count = 0;
    cells->touching = false;
    while (cells->count < MOST_CELLS) {
        while (text.length && is_separator(&copy, *text.at))
            text = span_from(text, 1);
        if (!text.length)
            break;
        Span word = {text.at, 1};
        bool may_enclose = is_in(*text.at, CHAR_QUOTE) || *text.at == '<';
        if (!may_enclose || copy.style == BARE || !take_enclosed(layout, &text, &word)) {
            while (word.length < text.length && !is_separator(&copy, text.at[word.length]))
                word.length++;
            text = span_from(text, word.length);
        }
        add(cells, without_zero_fraction(word));
    }
    return cells->count;
}

/*
 * Two fields touch only where one is full. A lower-case word may touch a number, as the hole's mark
 * does in "13hole". But a cut that runs through such a word would make cells of prose.
 */
static bool may_touch(Span left, Span right, size_t pitch)
{
    return (left.length == pitch || right.length == pitch) && (unsigned char)*right.at < 128 &&
           !(is_letter(left.at[left.length - 1]) && is_lower(*right.at));
}

bool cut_columns(Columns columns, Span text, Cells *cells)
{
    ptrdiff_t pitch = (ptrdiff_t)columns.pitch, end = (ptrdiff_t)span_trim_end(text).length;
    Span previous = blank_cell;
    cells->count = 0;
    cells->touching = false;
    if ((ptrdiff_t)span_skip(text, 0, " ") < columns.offset)
        return false;
    for (ptrdiff_t start = columns.offset; start < end && cells->count < MOST_CELLS;
         start += pitch) {
        const char *from = text.at + MAX(start, 0), *to = text.at + MIN(start + pitch, end);
        while (from < to && *from == ' ')
            from++;
        Span cell = {from, 0};
        while (from + cell.length < to && from[cell.length] != ' ')
            cell.length++;
        bool touches = cell.length && previous.length && previous.at + previous.length == from;
        if (span_skip((Span){from, (size_t)(to - from)}, cell.length, " ") < (size_t)(to - from) ||
            (touches && !may_touch(previous, cell, columns.pitch)))
            return false;
        cells->touching |= touches;
        add(cells, without_zero_fraction(cell));
        previous = cell;
    }
    return true;
}

static bool has_blank_after_first(const Cells *cells)
{
    for (size_t i = 1; i < cells->count; i++)
        if (!cells->at[i].length)
            return true;
    return false;
}

/* Columns decide if they give a full row, or if they show why the words are too few or suffice. */
static bool columns_decide(const Layout *layout, Span text, size_t words, Cells *cells)
{
    if (!cut_columns(layout->columns, text, cells))
        return false;
    if (words == layout->width)
        return has_blank_after_first(cells);
    if (cells->count + 1 == layout->width && text.length >= layout->columns.length)
        add(cells, blank_cell);
    return cells->count == layout->width || (cells->touching && layout->touching);
}

size_t separators_before(Span text, const Cells *words, size_t i, char separator)
{
    const char *from = i ? words->at[i - 1].at + words->at[i - 1].length : text.at;
    const char *to = i < words->count ? words->at[i].at : text.at + text.length;
    size_t count = 0;
    /* What stands outside the row's brackets parts rows, not cells. */
    bool first = !i && !is_in(separator, CHAR_CLOSER),
         last = i == words->count && !is_in(separator, CHAR_CLOSER);
    for (; from < to && !(last && is_in(*from, CHAR_CLOSER)); from++)
        count = first && is_in(*from, CHAR_OPENER) ? 0 : count + (*from == separator);
    return count;
}

static size_t blanks_before(const Layout *layout, Span text, const Cells *words, size_t i)
{
    Spacing spacing = layout->spacing;
    size_t usual = !i ? spacing.before : i < words->count ? spacing.between : spacing.after;
    size_t found = separators_before(text, words, i, spacing.separator);
    if (found <= usual || !spacing.between)
        return 0;
    /* Between blanks, a blank cell takes a place of its own as well as a separator's. */
    if (spacing.separator == ' ')
        return (found - usual + (layout->is_sparse ? 0 : spacing.between)) / (spacing.between + 1);
    return (found - usual) / spacing.between;
}

/* Surplus separators are blank cells if they fill the row, or if they stand between cells. */
static void add_blank_cells(const Layout *layout, Span text, Cells *cells)
{
    Spacing spacing = layout->spacing;
    Cells words = *cells;
    size_t blanks = 0, inner = 0;
    for (size_t i = 0; i <= words.count; i++) {
        size_t here = blanks_before(layout, text, &words, i);
        blanks += here;
        inner += i && i < words.count ? here : 0;
    }
    if (!blanks || words.count + blanks > MOST_CELLS ||
        (words.count + blanks != layout->width && !layout->is_sparse &&
         (!inner || spacing.separator == ' ')))
        return;
    size_t to = cells->count = words.count + blanks;
    words.at = cells->at = reserve(cells->at, &cells->capacity, to, sizeof *cells->at);
    /* From the end, so that no word is overwritten before its gaps have been looked at. */
    for (size_t i = words.count + 1; i-- > 0;) {
        size_t here = blanks_before(layout, text, &words, i);
        if (i < words.count)
            cells->at[--to] = words.at[i];
        while (here--)
            cells->at[--to] = blank_cell;
    }
}

static size_t separators_in_row(const Layout *layout)
{
    Spacing spacing = layout->spacing;
    return spacing.before + spacing.between * (layout->width - 1) + spacing.after;
}

/* A quick look at a full row of words: is there no separator to spare between them? */
static bool is_regular(const Layout *layout, const Cells *words)
{
    Span inner = {words->at->at, (size_t)(words->at[words->count - 1].at - words->at->at)};
    return span_count(inner, layout->spacing.separator) ==
           layout->spacing.between * (words->count - 1);
}

static void cut_spaced(const Layout *layout, Span text, Cells *cells)
{
    Spacing spacing = layout->spacing;
    size_t words = cut_words(layout, text, cells);
    bool full = words == layout->width;
    if (layout->columns.pitch && (!full || span_trim_end(text).length > layout->columns.length)) {
        if (columns_decide(layout, text, words, cells))
            return;
        cut_words(layout, text, cells);
    }
    if (!spacing.separator || (full && (spacing.separator == ' ' || is_regular(layout, cells))))
        return;
    if (words)
        add_blank_cells(layout, text, cells);
    else if (spacing.separator != ' ' &&
             separators_before(text, cells, 0, spacing.separator) == separators_in_row(layout))
        while (cells->count < layout->width)
            add(cells, blank_cell);
}

static void cut_packed(const Layout *layout, Span text, Cells *cells)
{
    Span rest = layout->is_sparse ? span_trim_end(span_from(text, layout->spacing.before))
                                  : span_trim(text);
    size_t before = (size_t)(rest.at - text.at), after = text.length - before - rest.length;
    cells->count = 0;
    cells->touching = false;
    while (rest.length && cells->count < MOST_CELLS) {
        const char *at = rest.at;
        span_character(&rest);
        add(cells, (Span){at, is_blank(*at) ? 0 : (size_t)(rest.at - at)});
    }
    if (cells->count + 1 == layout->width && before == layout->spacing.before + 1)
        insert_blank_first(cells);
    else if (cells->count + 1 == layout->width && after == layout->spacing.after + 1)
        add(cells, blank_cell);
}

Span cut_margins(const Layout *layout, Span line, Index *index)
{
    *index = layout->indexed ? index_of(line) : (Index){0};
    line = span_from(line, index->length);
    Span inner = layout->frame ? span_trim(line) : blank_cell;
    if (inner.length > 2 && *inner.at == layout->frame && inner.at[inner.length - 1] == *inner.at)
        return (Span){inner.at + 1, inner.length - 2};
    return line;
}

size_t cut(const Layout *layout, Span line, Cells *cells)
{
    Span text = cut_margins(layout, line, &cells->index);
    (layout->style == PACKED ? cut_packed : cut_spaced)(layout, text, cells);
    return cells->count;
}
