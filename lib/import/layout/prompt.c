#include "prompt.h"

enum { ECHOED_NUMBERS = 3 }; /* the size and the hole */

bool is_prompt(Span text, unsigned kinds)
{
    size_t cells = 0, words = 0;
    bool is_doubled = false;
    Span previous = span_of("");
    for (size_t at = 0; (at = skip_classes(text, at, BETWEEN_CELLS)) < text.length;) {
        Span word = {text.at + at, find_classes(text, at, BETWEEN_CELLS) - at};
        bool is_cell = kind_of(word) & ((kinds & PLAIN_KINDS) | KIND_NUMBER);
        ++*(is_cell ? &cells : &words);
        is_doubled |= is_cell && span_equal(word, previous);
        previous = word;
        at += word.length;
    }
    return words && (cells <= words || cells <= ECHOED_NUMBERS || !is_doubled);
}

size_t prompt_length(Span line)
{
    size_t end = line.length;
    for (; end; end--) {
        char c = line.at[end - 1];
        bool is_arrow = c == '>' && end > 1 && line.at[end - 2] == '-';
        if (is_letter(c) || (unsigned char)c > 127 || (is_one_of(c, ":?=>") && !is_arrow))
            break;
    }
    return end;
}

bool may_end_prompt(char last)
{
    return is_one_of(last, ":>?)=.!") || (unsigned char)last > 127;
}

const char *prompt_glued_label(const Layout *layout, Span word)
{
    size_t start = word.length;
    /* A symbol has three bytes in UTF-8. So have the wide "：" and "？", which start with EF BC. */
    if (start > 3 && kind_of(span_from(word, start - 3)) == KIND_SYMBOL &&
        (is_one_of(word.at[start - 4], ":>?=") ||
         (start > 6 && !memcmp(word.at + start - 6, "\xef\xbc", 2))))
        return word.at + start - 3;
    while (start && (word.at[start - 1] == '.' || !may_end_prompt(word.at[start - 1])))
        start--;
    if (start && kind_in(layout, without_zero_fraction(span_from(word, start))) & PLAIN_KINDS)
        return start < word.length ? word.at + start : NULL;
    for (start = word.length; start && is_digit(word.at[start - 1]);)
        start--;
    start -= start && start < word.length && word.at[start - 1] == '-';
    bool after_word = start > 2 && is_letter(word.at[start - 2]) &&
                      (is_letter(word.at[start - 1]) || word.at[start - 1] == '.');
    return after_word && start < word.length ? word.at + start : NULL;
}
