/* The one inner loop that works on plain text, for those who know nothing of rows. */
#ifndef WORDS_H
#define WORDS_H

#include "tile/base/label.h"

/* What may stand between words besides spaces, and how often each was met. */
typedef struct Gaps {
    char separator, quote; /* either may be 0 for none */
    size_t separators, quotes;
    bool has_letters, has_long_word; /* of more than two bytes */
} Gaps;

enum { SPARE_WORDS = 32 };

/*
 * Reads a line of words of up to eight letters or digits into labels[0 .. most + SPARE_WORDS).
 * Returns their count, or 0 if the line holds more than `most`, or anything but them and the gaps.
 */
size_t scan_words(Label *labels, size_t most, Span line, Gaps *gaps);

#endif
