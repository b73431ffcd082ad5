/*
 * The one table of what a character may do between cells. Each class is a bit, so
 * they make sets.
 */
#ifndef CLASSES_H
#define CLASSES_H

#include "tile/base/text.h"

/* Where several stand between two cells, the first in this order is the separator. */
typedef enum {
    CHAR_RARE = 1,  /* a label, unless it stands between all the cells of a row */
    CHAR_FIELD = 2, /* ends a field of a spreadsheet */
    CHAR_BAR = 4,
    CHAR_TAB = 8,
    CHAR_CLOSER = 16,
    CHAR_SPACE = 32,
    CHAR_OPENER = 64,
    CHAR_QUOTE = 128,

    BLANKS = CHAR_SPACE | CHAR_TAB,
    SEPARATORS = BLANKS | CHAR_FIELD | CHAR_BAR | CHAR_OPENER | CHAR_CLOSER,
    BETWEEN_CELLS = SEPARATORS | CHAR_QUOTE,
} CharClass;

static inline bool is_in(char c, unsigned classes)
{
    static const uint8_t class_of[256] = {
        ['&'] = CHAR_RARE,   [':'] = CHAR_RARE,   ['/'] = CHAR_RARE,   [','] = CHAR_FIELD,
        [';'] = CHAR_FIELD,  ['|'] = CHAR_BAR,    ['\t'] = CHAR_TAB,   [' '] = CHAR_SPACE,
        [']'] = CHAR_CLOSER, ['}'] = CHAR_CLOSER, ['['] = CHAR_OPENER, ['{'] = CHAR_OPENER,
        ['"'] = CHAR_QUOTE,  ['\''] = CHAR_QUOTE,
    };
    return class_of[(unsigned char)c] & classes;
}

/* The first place from `from` on that is in none of the classes, or else the text's length. */
static inline size_t skip_classes(Span text, size_t from, unsigned classes)
{
    while (from < text.length && is_in(text.at[from], classes))
        from++;
    return from;
}

/* Likewise, the first that is in one of them. */
static inline size_t find_classes(Span text, size_t from, unsigned classes)
{
    while (from < text.length && !is_in(text.at[from], classes))
        from++;
    return from;
}

#endif
