/*
 * Labels of any text as 64-bit numbers. No two texts share a number, so there is no hash to trust.
 *
 *   up to 8 bytes            the bytes, the first lowest
 *   a number below 2^63      the top bit, and the value
 *   anything else            a place in a table, above a zero byte
 */
#ifndef LABEL_H
#define LABEL_H

#include "text.h"

typedef uint64_t Label;

enum { MAX_LABEL = 32 }; /* bytes */

#define BLANK_LABEL ((Label)' ')

typedef struct {
    char text[MAX_LABEL + 1];
} LabelText;

/* `text` has at most MAX_LABEL bytes and no NUL. Empty text is BLANK_LABEL. */
Label label_of(Span text);
LabelText label_text(Label label);

/* The label that spells `value`, which is below 2^63. */
Label label_of_number(uint64_t value);

/* The value of a label that is a number below 2^63 with no leading zero. */
bool label_number(Label label, uint64_t *value);

/* Words such as None and null, with which programs say that nothing is there. */
bool is_word_for_nothing(Span text);

/* Whether the label can never be a tile's: # . a blank, a negative number, a word for nothing. */
bool label_is_never_a_tile(Label label);

#endif
