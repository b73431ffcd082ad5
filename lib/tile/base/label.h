/*
 * Labels of any text as 64-bit numbers. No two texts share a number, so there is no hash to trust.
 *
 *   up to 8 bytes            the bytes, the first lowest
 *   a number below 2^63      the top bit, and the value
 *   anything else            a place in a table, above a zero byte
 */
#ifndef LABEL_H
#define LABEL_H

#include "bits.h"
#include "text.h"

typedef uint64_t Label;

enum { MAX_LABEL = 32 }; /* bytes */

#define NUMBER_BIT ((Label)1 << 63)
#define BLANK_LABEL ((Label)' ')

/* The label of cells that need none. Its text is empty, and no text gives it. */
#define NAMELESS_LABEL ((Label)'\n')

typedef struct {
    char text[MAX_LABEL + 1];
} LabelText;

/* `text` has at most MAX_LABEL bytes and no NUL. Empty text is BLANK_LABEL. */
Label label_of(Span text);
LabelText label_text(Label label);

/* label_of() for text that has eight bytes to read, whatever its length. */
static inline Label label_of_padded(Span text)
{
    if (!text.length || text.length > 7)
        return label_of(text);
    return load_bytes(text.at) & UINT64_MAX >> (64 - 8 * text.length);
}

/* The label that spells `value`, which is below 2^63. */
Label label_of_number(uint64_t value);

/* The value of a label that is a number below 2^63 with no leading zero. */
static inline bool label_number(Label label, uint64_t *value)
{
    *value = label & ~NUMBER_BIT;
    if (label & NUMBER_BIT || !(label & 0xff))
        return label & NUMBER_BIT;
    /* Every tile of a large board passes here, so all eight digits are taken at once. */
    uint64_t ends = ~label & 0x1010101010101010;
    unsigned unused = (ends ? 68 - lowest_bit(ends) : 0) % 64;
    uint64_t digits = (label ^ 0x3030303030303030) << unused;
    if ((ends && label > (ends ^ (ends - 1)) >> 5) ||
        (digits | (digits + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0)
        return false;
    digits = digits * (10 << 8 | 1) >> 8 & 0x00ff00ff00ff00ff;
    digits = digits * (100 << 16 | 1) >> 16 & 0x0000ffff0000ffff;
    *value = digits * ((uint64_t)10000 << 32 | 1) >> 32;
    return (label & 0xff) != '0' || label == '0';
}

#endif
