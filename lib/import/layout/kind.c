#include "kind.h"

#include <stdlib.h>

#include "import/classes.h"
#include "tile/base/memory.h"

#define DIGITS "0123456789"

bool is_integer(Span word)
{
    size_t i = word.length > 1 && *word.at == '-';
    while (i < word.length && is_digit(word.at[i]))
        i++;
    return word.length && i == word.length;
}

bool has_only_numbers(Span line)
{
    for (Span word; (word = span_word(&line)).length;)
        if (!is_integer(word))
            return false;
    return true;
}

bool parse_whole_in_exponent_form(Span word, int64_t *number)
{
    if (word.length < strlen("1e+00") || word.at[word.length - strlen("+00")] != '+')
        return false;
    char *end;
    double value = strtod(word.at, &end);
    *number = value > -1e15 && value < 1e15 ? (int64_t)value : 0;
    return end == word.at + word.length && (double)*number == value;
}

bool is_word_for_nothing(Span word)
{
    static const char *const words[] = {"None",      "null",  "NULL",  "nil",   "nan", "NaN",
                                        "undefined", "<nil>", "false", "False", "N/A"};
    if (word.length < 3 || !is_one_of(*word.at, "Nnu<fF"))
        return false;
    for (size_t i = 0; i < LENGTH(words); i++)
        if (span_is(word, words[i]))
            return true;
    return false;
}

static Kind kind_of_character(char c)
{
    return is_digit(c)                  ? KIND_NUMBER
           : is_upper(c)                ? KIND_UPPER
           : is_lower(c)                ? KIND_LOWER
           : c == '?'                   ? KIND_MARK /* it often marks the hole */
           : is_one_of(c, PROMPT_MARKS) ? KIND_PROMPT
           : is_visible(c)              ? KIND_MARK
                                        : KIND_SYMBOL;
}

/* Two capitals, or up to two letters and a number. */
static bool is_code(Span word)
{
    if (word.length == 2 && is_upper(word.at[0]) && is_upper(word.at[1]))
        return true;
    size_t letters = is_letter(word.at[0]) ? 1 + is_letter(word.at[1]) : 0;
    return letters && is_integer(span_from(word, letters));
}

Kind kind_of(Span word)
{
    if (word.length < 2)
        return word.length ? kind_of_character(*word.at) : KIND_BLANK;
    /* Prose is mostly such words, and no test below is for them but that for None and its like. */
    if (is_lower(word.at[1]) && is_lower(word.at[word.length - 1]))
        return is_word_for_nothing(word) ? KIND_CODE : KIND_WORD;
    if (is_integer(word) || parse_whole_in_exponent_form(word, &(int64_t){0}))
        return KIND_NUMBER;
    Span rest = word;
    span_character(&rest);
    if (!rest.length)
        return KIND_SYMBOL;
    if (is_code(word) || is_word_for_nothing(word))
        return KIND_CODE;
    if (word.length <= 3 && is_one_of(*word.at, "#*-._@~") &&
        span_count(word, *word.at) == word.length)
        return KIND_MARK;
    char last = word.at[word.length - 1];
    /* Fields of one width may run together, the hole's mark among them. */
    if (span_skip(word, 0, DIGITS "-X*#") == word.length &&
        span_skip(word, 0, "-X*#") < word.length)
        return KIND_NUMBER;
    if (is_digit(last) && span_skip(word, 0, DIGITS ".e+-") == word.length)
        return KIND_FRACTION;
    return is_one_of(last, PROMPT_MARKS STOPS) ? KIND_PROMPT : KIND_WORD;
}

/* A table's border, such as +---+---+, in ASCII or with the corners of Unicode's box drawing. */
static bool is_border(Span line)
{
    size_t dashes = 0, run = 0, longest_run = 0;
    for (size_t at = 0; (at = span_skip(line, at, "-=+|:_~*/\\ \t")) < line.length; at += 3)
        if (line.length - at < 3 || line.at[at] != '\xe2' || (line.at[at + 1] | 1) != '\x95')
            return false;
    for (size_t i = 0; i < MIN(line.length, 256); i++) {
        run = is_blank(line.at[i]) ? 0 : run + ((line.at[i] & 0xc0) != 0x80);
        longest_run = MAX(longest_run, run);
        dashes += line.at[i] == '-' || line.at[i] == '=';
    }
    return longest_run >= 3 && 3 * dashes >= longest_run;
}

bool is_rule(Span line, char *mark)
{
    size_t at = skip_classes(line, 0, SEPARATORS), marks = 0;
    *mark = 0;
    if (at == line.length)
        return true;
    char first = line.at[at];
    for (; at < line.length && line.at[at] == first &&
           kind_of_character(first) & (KIND_MARK | KIND_PROMPT);
         marks++)
        at = skip_classes(line, at + 1, SEPARATORS);
    if (marks > 1 && at == line.length)
        *mark = first;
    return *mark || (line.length > 2 && is_border(line));
}
