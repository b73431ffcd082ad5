#include "arrays.h"

#include "import/classes.h"

enum { WRAPPED = 60 }; /* numpy wraps at 75 columns; a much shorter line has simply ended */

/* The place of the first of either byte, or else the text's length. */
static size_t find_first(Span text, char one, char other)
{
    enum { STRIDE = 1024 }; /* so that one that is absent is not looked for to the end each time */
    for (size_t at = 0; at < text.length; at += STRIDE) {
        size_t length = MIN(STRIDE, text.length - at);
        const char *from = text.at + at, *first = memchr(from, one, length);
        const char *second = memchr(from, other, first ? (size_t)(first - from) : length);
        if (first || second)
            return (size_t)((second ? second : first) - text.at);
    }
    return text.length;
}

/* How much of `text` could be the inside of an array of labels: no words but short ones. */
static size_t content_length(Span text)
{
    size_t letters = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.at[i];
        bool is_numeric = c >= ' ' && c <= '9'; /* as nearly all are */
        letters = !is_numeric && is_letter(c) ? letters + 1 : 0;
        if (!is_numeric && (letters > strlen("empty") || !c || is_one_of(c, "[]:=\\^_`")))
            return i;
    }
    return text.length;
}

static bool ends_in_open_array(Span text)
{
    size_t i = text.length;
    while (i && text.at[i - 1] != '[' && text.at[i - 1] != ']')
        i--;
    return i && text.at[i - 1] == '[' && content_length(span_from(text, i)) == text.length - i;
}

/* JSON printers give each cell a line of its own. */
static bool is_one_cell(Span line)
{
    Span cell = span_word(&line);
    const char *comma = memchr(cell.at, ',', cell.length);
    return !span_trim(line).length && (!comma || comma == cell.at + cell.length - 1);
}

void array_join_wrapped(Buffer *line, Input *input)
{
    Span first = buffer_span(line), next;
    if (!ends_in_open_array(first))
        return;
    bool opens_block = first.length > 1 && span_is(span_trim(first), "[");
    for (size_t previous = first.length; input_line(input, &next); previous = next.length) {
        Span words = span_trim(next);
        size_t inside = content_length(words);
        bool closes = inside < words.length && words.at[inside] == ']';
        bool continues = opens_block || previous >= WRAPPED || is_one_cell(words);
        if (!continues || !words.length || (inside < words.length && !closes)) {
            input_unread(input);
            return;
        }
        buffer_put(line, " ");
        clean_append(line, words);
        if (closes)
            return;
    }
}

Tuple tuple_at_end(Span line)
{
    size_t close = line.length, open;
    while (close && is_in(line.at[close - 1], BLANKS | CHAR_FIELD))
        close--;
    if (!close-- || !is_one_of(line.at[close], ")>"))
        return (Tuple){0};
    const char *pair = line.at[close] == ')' ? "()" : "<>";
    for (open = close; open && !is_one_of(line.at[open - 1], pair);)
        open--;
    if (!open-- || line.at[open] != *pair)
        return (Tuple){0};
    Tuple tuple = {.open = open,
                   .close = close,
                   .items = 0,
                   .is_alone = skip_classes(line, 0, BLANKS) == open};
    Span inside = {line.at + open + 1, close - open - 1};
    if (*pair == '<' && (span_has(inside, '=') || span_has(inside, '/'))) /* a tag, as in SVG */
        return (Tuple){0};
    for (size_t at = 0; (at = skip_classes(inside, at, SEPARATORS)) < inside.length; tuple.items++)
        at = find_classes(inside, at, SEPARATORS);
    tuple.items = MAX(tuple.items, span_count(inside, ',') + 1);
    return tuple;
}

/* Brackets may be labels too. Then there are no separators, as in "[[AA", or no commas. */
bool array_is_nested(Span line)
{
    bool has_comma = span_has(line, ',');
    if (!has_comma && !span_has(line, ' '))
        return false;
    for (size_t i = 0; (i += find_first(span_from(line, i), '[', '{')) < line.length; i++) {
        size_t inner = span_skip(line, i + 1, " "), cell = span_skip(line, inner + 1, " ");
        if (cell < line.length && line.at[inner] == line.at[i])
            return inner == i + 1 || (has_comma && !is_letter(line.at[cell]));
    }
    return false;
}

size_t array_row_length(Span line, bool nested, bool *closes)
{
    /* The last row of numpy's "array([[1, 1],\n [1, 0]])" is followed by the end of that call. */
    bool ends_call = line.length && line.at[line.length - 1] == ')' && span_has(line, ',');
    for (size_t i = 0;
         (nested || ends_call) && (i += find_first(span_from(line, i), ']', '}')) < line.length;
         i++) {
        size_t next = span_skip(line, i + 1, " ,");
        bool last_row = next < line.length && is_one_of(line.at[next], "]}");
        if (nested || last_row) {
            *closes = last_row;
            return span_skip(line, next, "]}, ");
        }
        i = next - 1;
    }
    return line.length;
}

size_t array_depth(size_t *open, Span line)
{
    enum { ENDS = 64 }; /* bytes at each end; the brackets of a row stand there */
    size_t head = MIN(line.length, ENDS), tail = MIN(line.length - head, ENDS);
    Span start = {line.at, head}, end = span_from(line, line.length - tail);
    size_t depth = *open + span_count(start, '[');
    *open = depth - MIN(depth, span_count(start, ']') + span_count(end, ']'));
    return depth;
}

/* A cell is two numbers and a tile six or seven, so three to five together are neither. */
static bool close_array(Nesting *nesting, bool has_tiles)
{
    size_t wanted = nesting->wanted[nesting->depth];
    size_t count = nesting->closed = nesting->numbers - nesting->numbers_before[nesting->depth];
    return (wanted < 2 || count == wanted || !count) && !(has_tiles && count > 2 && count < 6);
}

bool arrays_are_even(Nesting *nesting, Span line, bool has_tiles)
{
    bool are_even = true;
    char previous = ' ';
    for (size_t i = 0; i < line.length; previous = line.at[i++]) {
        char c = line.at[i];
        nesting->numbers += is_digit(c) && !is_digit(previous) && previous != '.';
        if ((is_in(c, CHAR_OPENER) || c == '(') && nesting->depth++ < DEEPEST_ARRAY) {
            nesting->numbers_before[nesting->depth - 1] = nesting->numbers;
            nesting->wanted[nesting->depth - 1] = nesting->closed;
        }
        if ((is_in(c, CHAR_CLOSER) || c == ')') && nesting->depth &&
            --nesting->depth < DEEPEST_ARRAY)
            are_even &= close_array(nesting, has_tiles);
        else if (!is_in(c, BLANKS | CHAR_FIELD))
            nesting->closed = 0;
    }
    /* An array on the next line is a neighbour only inside another, or after a comma. */
    line = span_trim_end(line);
    if (!nesting->depth && !(line.length && line.at[line.length - 1] == ','))
        nesting->closed = 0;
    return are_even;
}
