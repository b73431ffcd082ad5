/* What a word or a line looks like, taken by itself. */
#ifndef KIND_H
#define KIND_H

#include "tile/base/label.h"

/* What a prompt ends in, as "Size:", "n=" and ">>>" do; and what ends a sentence, after a word. */
#define PROMPT_MARKS ":?=>"
#define STOPS ".!"

/* Each is a bit, so that the kinds of a board's labels make a set. */
typedef enum {
    KIND_BLANK = 1,
    KIND_NUMBER = 2,     /* 7, -1 */
    KIND_UPPER = 4,      /* one letter */
    KIND_LOWER = 8,      /* likewise */
    KIND_MARK = 16,      /* *, -- */
    KIND_SYMBOL = 32,    /* one character that is not ASCII */
    KIND_CODE = 64,      /* MS, T12, None */
    KIND_FRACTION = 128, /* 0.02, 6.9e-310 */
    KIND_PROMPT = 256,   /* ends as a prompt or a sentence does: "size:", ">", "Done." */
    KIND_WORD = 512,

    /* What could label a cell of any board. The other kinds could only where they are doubled. */
    PLAIN_KINDS = KIND_FRACTION - 1,
} Kind;

Kind kind_of(Span word);

/* Whether it is Chinese, Japanese or Korean. Bytes that are no UTF-8 are most often those too. */
static inline bool is_ideograph(uint32_t character)
{
    enum { FIRST_KANA = 0x3040, AFTER_HANGUL = 0xd800 };
    return character == NOT_UTF8 || (character >= FIRST_KANA && character < AFTER_HANGUL);
}

/* Whether the label could pass for text: alone, or stuck to a number, as None is in "1None". */
static inline bool is_word(Label label)
{
    return !(kind_of(span_of(label_text(label).text)) & (PLAIN_KINDS ^ KIND_CODE));
}

/* Digits, perhaps after a minus sign. The second wants such words between blanks. */
bool is_integer(Span word);
bool has_only_numbers(Span line);

/* numpy prints 3 as "3." and Python as "3.0". */
static inline Span without_zero_fraction(Span word)
{
    size_t end = word.length;
    while (end && word.at[end - 1] == '0')
        end--;
    Span whole = {word.at, end ? end - 1 : 0};
    return end && word.at[end - 1] == '.' && is_integer(whole) ? whole : word;
}

/* numpy.savetxt and %e print 21 as "2.100000e+01". A separator or a NUL follows the word. */
bool parse_whole_in_exponent_form(Span word, int64_t *number);

/* Words such as None and null, with which programs say that nothing is there. */
bool is_word_for_nothing(Span word);

/* Whether a line of this mark rules a table even if it is set out like a row, as "- - - -" is. */
static inline bool is_ruling_mark(char mark)
{
    return is_one_of(mark, "-=_~*+");
}

/*
 * Whether the line is a border, one punctuation mark over and over, or only separators. `mark` is
 * set to that one mark, or to 0.
 */
bool is_rule(Span line, char *mark);

#endif
