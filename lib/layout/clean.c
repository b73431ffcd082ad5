#include "clean.h"

#include "base/memory.h"

enum { ESC = 0x1b, WRAPPED = 60 /* numpy wraps at 75 columns; a shorter line has simply ended */ };

/* The length of the terminal escape sequence that starts `text`, or 0. */
static size_t escape_length(Span text)
{
    if (text.length < 3 || *text.at != ESC)
        return 0;
    if (text.at[1] == '(')
        return 3;
    size_t end = 2;
    while (end < text.length && text.at[end] >= '0' && text.at[end] <= '?')
        end++;
    return text.at[1] == '[' && end < text.length && is_letter(text.at[end]) ? end + 1 : 0;
}

/* The ASCII twin of a character that only lays text out, 0 to drop it, or -1 to keep it. */
static int plain_twin(uint32_t character)
{
    switch (character) {
    case 0x1a:   /* the DOS end of file */
    case 0x200b: /* a space of no width */
    case 0xfe0f: /* "as emoji" */
    case 0xfeff:
        return 0;
    case '\f':
    case '\v':
    case 0xa0:
    case 0x3000:
        return ' ';
    case 0x3001:
    case 0xff0c:
        return ',';
    case 0x2013:
    case 0x2014:
    case 0x2212:
    case 0x2500:
    case 0x2501:
    case 0x2550:
        return '-';
    case 0x2502:
    case 0x2503:
    case 0x2551:
        return '|';
    default:
        return -1;
    }
}

static void append(Cleaner *cleaner, Span raw)
{
    cleaner->text = reserve(cleaner->text, &cleaner->capacity, cleaner->length + raw.length + 1, 1);
    char *to = cleaner->text + cleaner->length;
    while (raw.length) {
        const char *at = raw.at;
        size_t escape = escape_length(raw);
        if (escape || (*at >= ' ' && *at <= '~')) {
            raw = span_from(raw, MAX(escape, 1));
            *to = *at;
            to += !escape;
            continue;
        }
        int twin = plain_twin(span_character(&raw));
        if (twin > 0)
            *to++ = (char)twin;
        while (twin < 0 && at < raw.at)
            *to++ = *at++;
    }
    cleaner->length = (size_t)(to - cleaner->text);
}

/* Whether `text` could be the inside of an array of labels: no bare words but short ones. */
static bool is_array_content(Span text)
{
    size_t letters = 0;
    for (size_t i = 0; i < text.length; i++) {
        letters = is_letter(text.at[i]) ? letters + 1 : 0;
        if (letters > 4 || is_one_of(text.at[i], "[:=\\^_`"))
            return false;
    }
    return true;
}

static bool ends_in_open_array(Span text)
{
    size_t i = text.length;
    while (i && !is_one_of(text.at[i - 1], "[]"))
        i--;
    return i && text.at[i - 1] == '[' && is_array_content(span_from(text, i));
}

/* Appends the rest of a row that numpy or Node wrapped, or that JSON gave a line for each cell. */
static void join_wrapped(Cleaner *cleaner)
{
    size_t previous = cleaner->length;
    Span next;
    if (!ends_in_open_array((Span){cleaner->text, cleaner->length}))
        return;
    bool indented = previous > 1 && span_is(span_trim((Span){cleaner->text, previous}), "[");
    while (input_line(cleaner->input, &next) && input_is_text(cleaner->input, next)) {
        Span rest = next, first = span_word(&rest);
        const char *comma = memchr(first.at, ',', first.length);
        bool lone = !span_trim(rest).length && (!comma || comma == first.at + first.length - 1);
        const char *close = memchr(next.at, ']', next.length);
        Span inside = {next.at, close ? (size_t)(close - next.at) : next.length};
        if (!first.length || !is_array_content(inside) ||
            (!lone && !indented && previous < WRAPPED)) {
            input_unread(cleaner->input);
            return;
        }
        append(cleaner, span_of(" "));
        append(cleaner, next);
        previous = next.length;
        if (close)
            return;
    }
}

static size_t skip(Span text, size_t from, const char *set)
{
    while (from < text.length && is_one_of(text.at[from], set))
        from++;
    return from;
}

/* Packed labels may be brackets too, but then there is no separator among them. */
static bool is_nested(Span text)
{
    if (!memchr(text.at, ',', text.length) && !memchr(text.at, ' ', text.length))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_one_of(text.at[i], "[{"))
            continue;
        size_t inner = skip(text, i + 1, " "), cell = skip(text, inner + 1, " ");
        bool spaced = inner > i + 1; /* "[ [ A" is three labels, unless commas follow */
        if (cell < text.length && text.at[inner] == text.at[i])
            return !spaced || (memchr(text.at, ',', text.length) && !is_letter(text.at[cell]));
    }
    return false;
}

/* Where the line that starts `rest` ends: at a lone CR, or after a row of a nested array. */
static size_t line_length(Cleaner *cleaner, Span rest)
{
    bool has_comma = false;
    for (size_t i = 0; i < rest.length; i++) {
        if (rest.at[i] == '\r')
            return i;
        has_comma |= rest.at[i] == ',';
        if (cleaner->flat || !is_one_of(rest.at[i], "]}"))
            continue;
        size_t next = skip(rest, i + 1, " ,");
        bool closes_array = next < rest.length && is_one_of(rest.at[next], "]}");
        size_t after = skip(rest, next, "]} ");
        bool call_ends =
            closes_array && after < rest.length && rest.at[rest.length - 1] == ')' && has_comma;
        if (cleaner->nested || call_ends) {
            cleaner->gap_next = closes_array;
            return skip(rest, next, "]}, ");
        }
        i = after - 1;
    }
    return rest.length;
}

/* A tuple of four or more is a row like a list. A shorter one is a place, as in "(2, 3)". */
static void bracket_tuple(Cleaner *cleaner)
{
    Span text = span_trim((Span){cleaner->text, cleaner->length});
    size_t commas = 0;
    if (text.length < 2 || *text.at != '(' || text.at[text.length - 1] != ')')
        return;
    for (size_t i = 1; i + 1 < text.length; i++) {
        if (is_one_of(text.at[i], "()"))
            return;
        commas += text.at[i] == ',';
    }
    if (commas > 2) {
        cleaner->text[text.at - cleaner->text] = '[';
        cleaner->text[text.at - cleaner->text + (ptrdiff_t)text.length - 1] = ']';
    }
}

bool clean_is_drained(const Cleaner *cleaner)
{
    return cleaner->taken == cleaner->length && !cleaner->gap_next;
}

bool clean_line(Cleaner *cleaner, Span *line)
{
    if (cleaner->gap_next) {
        cleaner->gap_next = false;
        *line = span_of("");
        return true;
    }
    if (clean_is_drained(cleaner)) {
        Span raw;
        if (!input_line(cleaner->input, &raw) || !input_is_text(cleaner->input, raw))
            return false;
        cleaner->length = cleaner->taken = 0;
        cleaner->line = cleaner->input->line;
        append(cleaner, raw);
        if (!cleaner->flat)
            join_wrapped(cleaner);
        bracket_tuple(cleaner);
        cleaner->nested = is_nested((Span){cleaner->text, cleaner->length});
    }
    Span rest = {cleaner->text + cleaner->taken, cleaner->length - cleaner->taken};
    *line = (Span){rest.at, line_length(cleaner, rest)};
    cleaner->taken += line->length + (line->length < rest.length && rest.at[line->length] == '\r');
    return true;
}
