#include "rows.h"

#include "base/memory.h"

static bool ends_prompt(Span word)
{
    char last = word.length ? word.at[word.length - 1] : 'a';
    return is_one_of(last, ":>?)=.!") || kind_of(last) == KIND_WIDE;
}

bool is_label_line(const Line *line)
{
    if (!line->odd)
        return true;
    if (!line->tokens->plain ||
        (line->count > 1 && line->odd == 1 && !line->tokens[1].plain &&
         ends_prompt(line->tokens[1].text) && !is_number(line->tokens->text)))
        return false;
    return line->odd == 1 ? line->count > 2 : 4 * line->odd <= line->count;
}

bool is_solid_line(const Layout *layout, const Line *line)
{
    Span rest = part_of(layout, line).text;
    span_word(&rest);
    bool one_blank = rest.length < 2 || !is_blank(rest.at[1]);
    return !span_word(&rest).length || (one_blank && !span_trim(rest).length);
}

static bool counts_up(const Token *tokens, size_t count)
{
    uint64_t first, ordinal;
    if (!ordinal_of(tokens->text, &first) || first > 1)
        return false;
    for (size_t i = 1; i < count; i++)
        if (!ordinal_of(tokens[i].text, &ordinal) ||
            (ordinal != first + i && ordinal != (first + i) % 10))
            return false;
    return true;
}

bool is_column_header(const Line *line, size_t width)
{
    Span word = line->tokens[line->count - 1].text;
    if (line->count == 1 && word.length == width && is_one_of(*word.at, "01")) {
        for (size_t i = 0; i < width; i++)
            if (word.at[i] != '0' + (char)(((size_t)(*word.at - '0') + i) % 10))
                return false;
        return true;
    }
    /* What stands over the row indices, such as "r\c", is no number. */
    bool corner = line->count == width + 1 && !is_number(line->tokens->text);
    return line->count == width + corner && counts_up(line->tokens + corner, width);
}

/* With no separators, a word is as much a row as any. These signs give a title away. */
static bool reads_as_title(const Layout *layout, const Cells *cells)
{
    size_t lower = 0, foreign = 0, alphanumeric = 0;
    for (size_t i = 0; i < cells->count; i++) {
        if (!cells->at[i].length)
            return true;
        Kind kind = kind_of(*cells->at[i].at);
        lower += kind == KIND_LOWER;
        foreign += !(kind & layout->kinds);
        alphanumeric += kind < KIND_MARK;
    }
    Span last = cells->at[cells->count - 1];
    bool capitalised = lower >= 2 && is_upper(*cells->at->at) && is_lower(*cells->at[1].at);
    bool full_of_labels = cells->count == layout->width && alphanumeric == cells->count;
    return capitalised || span_is(last, ":") || (foreign >= 2 && !full_of_labels) ||
           (cells->count == 3 && memcmp(cells->at->at, "YES", 3) == 0);
}

/* A timing such as 0.000120 or 0:00:00.5 has doubled digits, but is no row among letters. */
static bool is_timing(const Layout *layout, Span text)
{
    size_t digits = 0, points = 0;
    for (size_t i = 0; i < text.length; i++) {
        digits += is_digit(text.at[i]);
        points += is_one_of(text.at[i], ".:");
    }
    return !(layout->kinds & KIND_DIGIT) && points && digits > 2 * points &&
           digits + points == text.length && text.length != layout->width;
}

static bool read_packed_row(const Layout *layout, const Line *line, bool lacking, Cells *cells)
{
    size_t count = cells_read(layout, part_of(layout, line), cells);
    if (2 * count <= layout->width || is_timing(layout, span_trim(line->text)))
        return false;
    bool solid = is_solid_line(layout, line);
    return (solid && (!reads_as_title(layout, cells) || 4 * cells_doubled(cells) >= count)) ||
           (lacking && count == layout->width) || 3 * cells_doubled(cells) >= count;
}

static size_t leading_labels(Part part)
{
    size_t count = 0;
    while (count < part.count && part.tokens[count].plain)
        count++;
    return count;
}

static bool read_label_row(const Layout *layout, const Line *line, Cells *cells)
{
    Part part = part_of(layout, line);
    size_t count = cells_read(layout, part, cells),
           labels = part.count - MIN(line->odd, part.count);
    if (layout->touching)
        labels = MAX(labels, span_trim_end(part.text).length / layout->columns.pitch);
    return 2 * labels > layout->width || (count == layout->width && !line->odd);
}

bool read_later_row(const Layout *layout, const Line *line, bool lacking, Cells *cells,
                    bool *has_text)
{
    if (layout->packed)
        return read_packed_row(layout, line, lacking, cells);
    Part part = part_of(layout, line);
    size_t head = leading_labels(part), width = layout->width;
    /* A program that prints no last newline has its next message on the last row. */
    bool remark = head < part.count && head >= width &&
                  (head + 1 < part.count || ends_prompt(part.tokens[head].text));
    if (is_label_line(line) && !remark)
        return read_label_row(layout, line, cells);
    if (part.count == width && line->odd == 1 && width > 2 && !ends_prompt(part.tokens->text) &&
        (lacking || 2 * (width - 1) > width + 2))
        return cells_read(layout, part, cells);
    if (!remark && !(lacking && 2 * head > width))
        return false;
    /* The odd word may have been the row's index, and then there is nothing to cut off. */
    if (head < part.count)
        part.text.length = (size_t)(part.tokens[head].text.at - part.text.at);
    part.count = head;
    *has_text = true;
    return cells_read(layout, part, cells);
}

/* The label stuck to the end of a prompt's last word, as in "size:3". */
static Span glued_label(const Layout *layout, Span word)
{
    size_t start = word.length;
    while (start && !ends_prompt((Span){word.at, start}))
        start--;
    Span label = span_from(word, start);
    bool decimal = start > 1 && word.at[start - 1] == '.' && is_digit(word.at[start - 2]);
    if (start && !decimal && is_plain(label))
        return label;
    for (start = word.length; start && is_digit(word.at[start - 1]);)
        start--;
    start -= start && start < word.length && word.at[start - 1] == '-';
    bool after_word = start >= 3 && is_letter(word.at[start - 1]) && is_letter(word.at[start - 2]);
    return span_from(word, after_word && layout->kinds & KIND_DIGIT ? start : word.length);
}

/* With no colon to end the prompt, the k of "Enter k" is told from a cell by its kind. */
static bool is_prompt_letter(const Layout *layout, Span token, bool needed)
{
    if (!token.length || !is_letter(*token.at) || kind_of(*token.at) & layout->kinds)
        return false;
    return !(needed && (span_is(token, "X") || token.length > 1));
}

static Part after_tokens(const Line *line, size_t count, Span glued)
{
    Span word = line->tokens[count - 1].text;
    size_t start = (size_t)(word.at - line->text.at) + word.length - glued.length;
    return (Part){span_from(line->text, start), line->tokens + count, line->count - count, glued};
}

static Part after_prompt(const Layout *layout, const Line *line)
{
    const Token *tokens = line->tokens;
    size_t first = line->count;
    while (tokens[first - 1].plain)
        first--;
    Span glued = glued_label(layout, tokens[first - 1].text);
    if (!glued.length && !ends_prompt(tokens[first - 1].text))
        while (first < line->count &&
               is_prompt_letter(layout, tokens[first].text, line->count - first == layout->width))
            first++;
    return after_tokens(line, first, glued);
}

/* A prompt shifts the columns, so they are counted from the line's end. */
static bool read_shifted_columns(const Layout *layout, const Line *line, Part part, Cells *cells)
{
    size_t length = layout->columns.length;
    if (!length || part.text.length < length)
        return false;
    Span row = span_from(line->text, line->text.length - length);
    return !span_trim((Span){part.text.at, part.text.length - length}).length &&
           cells_in_columns(layout, row, cells) && cells->count == layout->width;
}

static bool read_prompted_packed_row(const Layout *layout, const Line *line, bool lacking,
                                     Cells *cells)
{
    Span text = span_trim_end(line->text);
    size_t start = text.length;
    bool wide_labels = layout->kinds & KIND_WIDE;
    while (start && !is_one_of(text.at[start - 1], " \t:>") &&
           (wide_labels || kind_of(text.at[start - 1]) != KIND_WIDE))
        start--;
    size_t count = cells_read(layout, (Part){.text = span_from(text, start)}, cells);
    if (!start || 2 * count <= layout->width)
        return false;
    return lacking || (count >= layout->width && 4 * cells_doubled(cells) >= count);
}

static bool has_prompt(const Layout *layout, const Line *line)
{
    Part part = part_of(layout, line);
    return line->odd && !(is_label_line(line) && part.count <= layout->width);
}

/* A bare prompt, printed twice as in "> > ", looks like a tile's label if labels can be marks. */
static size_t repeated_prompts(const Layout *layout, const Line *line)
{
    size_t count = 0;
    while (count < line->count && !(layout->kinds & KIND_MARK) && line->tokens[count].text.length &&
           is_one_of(*line->tokens[count].text.at, ">:") &&
           span_equal(line->tokens[count].text, line->tokens->text))
        count++;
    return count > 1 && count + layout->width == line->count ? count : 0;
}

static bool read_prompted_row(const Layout *layout, const Line *line, Part part, bool lacking,
                              Cells *cells)
{
    if (layout->indexed && part.count > layout->width && is_number(part.tokens->text)) {
        part.text = span_from(part.text, (size_t)(part.tokens[1].text.at - part.text.at));
        part.tokens++;
        part.count--;
    }
    if (!read_shifted_columns(layout, line, part, cells)) {
        Layout loose = *layout;
        loose.columns.pitch = 0;
        loose.touching = false;
        if (loose.fields.separator == ' ')
            loose.fields.separator = 0;
        cells_read(&loose, part, cells);
    }
    size_t count = cells->count;
    if (layout->touching)
        count = MAX(count, span_trim(part.text).length / layout->columns.pitch);
    return count >= layout->width || (lacking && 2 * count > layout->width);
}

bool read_first_row(const Layout *layout, const Line *line, bool lacking, Cells *cells,
                    bool *has_text)
{
    if (layout->packed) {
        bool whole = cells_read(layout, part_of(layout, line), cells) <= layout->width;
        if (whole || is_timing(layout, span_trim(line->text)) ||
            !read_prompted_packed_row(layout, line, lacking, cells))
            return read_packed_row(layout, line, lacking, cells);
        return *has_text = true;
    }
    size_t prompts = line->odd ? 0 : repeated_prompts(layout, line);
    if (!prompts && !has_prompt(layout, line))
        return read_label_row(layout, line, cells);
    Part part = prompts ? after_tokens(line, prompts, span_of("")) : after_prompt(layout, line);
    if (is_label_line(line) && part.count + 1 < layout->width && !layout->touching)
        return read_label_row(layout, line, cells);
    return *has_text = read_prompted_row(layout, line, part, lacking, cells);
}
