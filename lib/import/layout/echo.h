/* Lines in which a program repeats what it was asked. Above a narrow board they look like rows. */
#ifndef ECHO_H
#define ECHO_H

#include "cut.h"
#include "guide.h"

static inline bool is_side_or_exponent(uint64_t number, uint64_t side)
{
    return number == side || (number < 64 && (uint64_t)1 << number == side);
}

/*
 * Whether the numbers on the line are the size, the place, or both. Words on the line make that
 * likelier, so then the place may also be swapped or counted from 1. `cells` is scratch.
 */
bool is_echo(const Guide *guide, Span line, bool has_words, Cells *cells);

/* Whether the two cells after a prompt end a sentence, as in "Hole at 0 0" or "gap (0, 0)". */
bool ends_sentence(Span line, const Cells *cells);

#endif
