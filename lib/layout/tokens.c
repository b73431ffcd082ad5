#include "tokens.h"

#include <stdlib.h>
#include <strings.h>

#include "base/label.h"
#include "base/memory.h"
#include "core/parse.h"

bool is_separator(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '[' || c == ']' ||
           c == '{' || c == '}';
}

static size_t count_while(Span text, size_t from, bool (*test)(char))
{
    size_t i = from;
    while (i < text.length && test(text.at[i]))
        i++;
    return i - from;
}

bool is_number(Span token)
{
    size_t sign = token.length > 1 && *token.at == '-';
    return token.length && sign + count_while(token, sign, is_digit) == token.length;
}

/* Fixed-width numbers that touch, perhaps with the hole's mark among them. */
static bool is_run_of_numbers(Span token)
{
    size_t digits = 0, marks = 0;
    for (size_t i = 0; i < token.length; i++) {
        digits += is_digit(token.at[i]);
        marks += token.at[i] == '-' || is_one_of(token.at[i], "X*#");
    }
    return digits && digits + marks == token.length;
}

static bool is_code(Span token)
{
    size_t letters = count_while(token, 0, is_letter);
    size_t digits = count_while(token, letters, is_digit);
    if (letters + digits == token.length)
        return letters <= 2 && (digits || count_while(token, 0, is_upper) == letters);
    return token.length <= 3 && is_one_of(*token.at, "#*-._@~") &&
           *token.at == token.at[token.length - 1] && *token.at == token.at[1];
}

bool is_plain(Span token)
{
    if (!token.length)
        return true;
    Span rest = token;
    span_character(&rest);
    if (!rest.length)
        return !is_one_of(*token.at, ":=>");
    return is_run_of_numbers(token) || is_code(token) || is_word_for_nothing(token);
}

/* numpy prints 3 as "3." and Python as "3.0". */
static Span without_zero_fraction(Span token)
{
    size_t end = token.length;
    while (end && token.at[end - 1] == '0')
        end--;
    Span whole = {token.at, end ? end - 1 : 0};
    return end && token.at[end - 1] == '.' && is_number(whole) ? whole : token;
}

/* The length of the quoted label that starts `rest`, with its quotes, or 0. */
static size_t quoted_length(Span rest)
{
    if (*rest.at != '"' && *rest.at != '\'')
        return 0;
    const char *close = memchr(rest.at + 1, *rest.at, MIN(rest.length - 1, MAX_LABEL + 1));
    size_t length = close ? (size_t)(close - rest.at) + 1 : 0;
    return length == rest.length || is_separator(rest.at[length]) ? length : 0;
}

static void split(Line *line, bool quotes)
{
    size_t capacity = 0;
    for (Span rest = line->text; line->count < MAX_COLS + 3;) {
        rest = span_from(rest, count_while(rest, 0, is_separator));
        if (!rest.length)
            break;
        size_t length = quotes ? quoted_length(rest) : 0;
        Span text = length ? span_trim((Span){rest.at + 1, length - 2}) : rest;
        if (!length) {
            while (length < rest.length && !is_separator(rest.at[length]))
                length++;
            text.length = length;
        }
        rest = span_from(rest, length);
        text = without_zero_fraction(text);
        line->tokens = reserve(line->tokens, &capacity, line->count + 1, sizeof *line->tokens);
        line->tokens[line->count++] = (Token){text, is_plain(text)};
    }
}

/* Where labels wrap round the ASCII table, a quote stands alone between blanks and quotes nothing.
 */
static bool uses_quotes(Span text)
{
    for (Span word; (word = span_word(&text)).length;)
        if (word.length > 1)
            return true;
    return false;
}

bool ordinal_of(Span token, uint64_t *ordinal)
{
    if (token.length == 1 && is_letter(*token.at)) {
        *ordinal = (uint64_t)((*token.at | 0x20) - 'a');
        return true;
    }
    size_t start = 0;
    while (start < token.length && !is_digit(token.at[start]) && token.at[start] != '-')
        start++;
    return parse_digits((Span){token.at + start, count_while(token, start, is_digit)}, ordinal);
}

/* What stands before an index says "row", if anything. "Tile 3:" starts no row. */
static bool is_row_word(Span word)
{
    static const char *const words[] = {"", "r", "row", "line", "y", "i", "y=", "i=", "第", "行"};
    for (size_t i = 0; i < LENGTH(words); i++)
        if (word.length == strlen(words[i]) && strncasecmp(word.at, words[i], word.length) == 0)
            return true;
    return false;
}

static size_t index_token_count(Line *line)
{
    const Token *token = line->tokens;
    size_t taken = token->text.length > 1 && is_row_word(token->text);
    Span text = token[taken++].text, word = {text.at, 0};
    bool colon = text.length > 1 && is_one_of(text.at[text.length - 1], ":)");
    text.length -= colon;
    while (text.length > 1 && word.length < text.length && !is_digit(word.at[word.length]))
        word.length++;
    if (!is_row_word(word) || !ordinal_of(text, &line->index))
        return 0;
    if (taken < line->count &&
        (span_is(token[taken].text, ":") || span_is(token[taken].text, "->")))
        taken++;
    line->index_marked = taken > 1 || (colon && is_digit(text.at[text.length - 1])) ||
                         (!colon && !token->plain && word.length);
    return token->plain || line->index_marked || colon ? taken : 0;
}

static void find_index(Line *line)
{
    size_t taken = line->count < 2 ? 0 : index_token_count(line);
    size_t cells = line->count - taken;
    if (!taken || !cells || (cells > 1 && line->index_marked && !line->tokens[taken].plain)) {
        line->index_marked = false;
        return;
    }
    Span last = line->tokens[taken - 1].text;
    size_t end = (size_t)(last.at - line->text.at) + last.length;
    size_t bar = end + count_while(line->text, end, is_blank);
    bool barred = bar < line->text.length && line->text.at[bar] == '|';
    Span rest = span_from(line->text, end);
    /* Brackets round the first number alone set it apart, as in "[1] 2 2 3 3". */
    bool bracketed = *line->text.at == '[' && span_is(span_word(&rest), "]") &&
                     !memchr(rest.at, '[', rest.length);
    line->index_marked |= bracketed;
    end += bracketed && line->text.at[end] == ']';
    Span final = line->tokens[line->count - 1].text;
    /* A bar that stands after the first token and between no others sets that token apart. */
    if (barred && cells > 1 && line->tokens[taken].plain)
        line->index_marked |=
            !memchr(line->text.at + bar + 1, '|', (size_t)(final.at - line->text.at) - bar - 1);
    line->index_tokens = taken;
    line->index_end = barred ? bar + 1 : end;
    while (line->index_marked && taken)
        line->tokens[--taken].plain = true;
}

/* The x in "a 4 x 4 board" and the ? in "size ?" belong to the words beside them. */
static void mark_prose(Line *line)
{
    Token *token = line->tokens;
    for (size_t i = 1; i < line->count; i++) {
        if (!token[i - 1].plain && span_is(token[i].text, "?"))
            token[i].plain = false;
        if (i + 1 == line->count || token[i].text.length != 1 ||
            !is_one_of(*token[i].text.at, "xX*"))
            continue;
        bool words_before = i > 1 && !token[i - 2].plain, last = i + 2 == line->count;
        bool size = line->count == 3 && *token[i].text.at == 'x' &&
                    span_equal(token[0].text, token[2].text);
        if ((size || (last ? words_before : !token[i + 2].plain)) && is_number(token[i - 1].text) &&
            is_number(token[i + 1].text))
            token[i - 1].plain = token[i].plain = token[i + 1].plain = false;
    }
}

/* How many characters of `mark` alone the tokens from `token` on start with, going by `step`. */
static size_t run_of(char mark, const Token *token, ptrdiff_t step, size_t tokens)
{
    size_t length = 0;
    for (size_t i = 0; i < tokens; i++) {
        Span text = token[(ptrdiff_t)i * step].text;
        if (!text.length || text.at[0] != mark || text.at[text.length - 1] != mark)
            break;
        length += text.length;
    }
    return length;
}

/* A title between dashes or stars, as in "* * * Tiling * * *" and "--- 8 x 8 ---". */
static bool is_banner(const Line *line)
{
    bool has_word = false;
    for (size_t i = 1; i + 1 < line->count; i++)
        has_word |=
            !line->tokens[i].plain || (line->count == 5 && span_is(line->tokens[i].text, "x"));
    if (!has_word || !line->tokens->text.length)
        return false;
    char mark = *line->tokens->text.at;
    return is_one_of(mark, "-*=~#") && run_of(mark, line->tokens, 1, line->count) >= 3 &&
           run_of(mark, line->tokens + line->count - 1, -1, line->count) >= 3;
}

/* "( 2, 3 )" is a pair of coordinates, however it is padded. */
static void mark_coordinates(Line *line)
{
    for (size_t open = 0; open + 1 < line->count; open++) {
        Span first = line->tokens[open].text;
        for (size_t i = open + 1;
             first.length && *first.at == '(' && i < MIN(open + 4, line->count); i++) {
            Span last = line->tokens[i].text;
            if (!memchr(last.at, ')', last.length) ||
                !memchr(first.at, ',', (size_t)(last.at - first.at)))
                continue;
            for (size_t j = open; j <= i; j++)
                line->tokens[j].plain = false;
            break;
        }
    }
}

static bool is_doubled(const Line *line, size_t i)
{
    const Token *token = &line->tokens[i];
    return (i > 0 && span_equal(token[-1].text, token->text)) ||
           (i + 1 < line->count && span_equal(token[1].text, token->text));
}

/* Whether most of the line's labels are words that were vouched for. */
static bool has_word_labels(const Line *line)
{
    size_t words = 0;
    for (size_t i = 0; !line->odd && i < line->count; i++)
        words += !is_plain(line->tokens[i].text);
    return line->count > 1 && 2 * words > line->count;
}

/* Where some words are labels and the line is as long as its neighbour, the others are too. */
static bool is_row_of_words(const Line *line, const Line *neighbour)
{
    bool any_label = false;
    if (line->count > neighbour->count + 1 || neighbour->count > line->count + 1)
        return false;
    for (size_t i = line->index_marked ? line->index_tokens : 0; i < line->count; i++) {
        Span text = line->tokens[i].text;
        if (!line->tokens[i].plain && is_one_of(text.at[text.length - 1], ":?=.!"))
            return false;
        any_label |= line->tokens[i].plain && !is_plain(text);
    }
    return any_label || (line->count == neighbour->count && has_word_labels(neighbour));
}

/* "B:" alone is a prompt, but beside "A:" or "C:" it is a row's index. */
static bool continues_indices(const Line *line, const Line *neighbour)
{
    return line->index_tokens && neighbour->index_tokens && !line->tokens->plain &&
           line->count > 2 && neighbour->count > 2 &&
           line->tokens->text.length == neighbour->tokens->text.length &&
           (line->index == neighbour->index + 1 || line->index + 1 == neighbour->index);
}

void line_vouch(Line *line, const Line *neighbour)
{
    if (line->odd == 1 && continues_indices(line, neighbour)) {
        line->tokens->plain = line->index_marked = true;
        line->odd = 0;
    }
    /* Columns are matched from the right, since a prompt or an index may stand on the left. */
    for (size_t back = 1; line->odd && back <= MIN(line->count, neighbour->count); back++) {
        Token *token = &line->tokens[line->count - back];
        size_t other = neighbour->count - back;
        if (!token->plain && span_equal(token->text, neighbour->tokens[other].text) &&
            is_doubled(neighbour, other)) {
            token->plain = true;
            line->odd--;
        }
    }
    if (line->odd && line != neighbour && is_row_of_words(line, neighbour)) {
        for (size_t i = 0; i < line->count; i++)
            line->tokens[i].plain = true;
        line->odd = 0;
    }
}

Line *line_new(Span text, uint64_t number, uint64_t gap)
{
    Line *line = allocate(1, sizeof *line + text.length + 1);
    line->text = (Span){memcpy(line->bytes, text.at, text.length), text.length};
    line->number = number;
    line->gap = gap;
    split(line, uses_quotes(text));
    find_index(line);
    mark_prose(line);
    mark_coordinates(line);
    bool banner = is_banner(line);
    for (size_t i = 0; i < line->count; i++) {
        line->tokens[i].plain &= !banner;
        line->odd += !line->tokens[i].plain;
    }
    if (!banner)
        line_vouch(line, line);
    return line;
}

void line_free(Line *line)
{
    if (line)
        free(line->tokens);
    free(line);
}
