/*
 * Lines in which a program repeats what it was asked. They look like a row of a narrow board, or
 * like a tile in a list of corners.
 *
 * One rule says what an echo is: it repeats the request, and the board is whole without it. This
 * file has the first half. The second is for whoever counts the rows or the tiles.
 */
#ifndef ECHO_H
#define ECHO_H

#include "cut.h"
#include "guide.h"

/*
 * Whether the numbers are the size, the place, or both. Words on their line make that likelier. The
 * place may then be swapped or counted from 1, and after the size any will do if none is known.
 */
bool repeats_request(const Guide *guide, const uint64_t *numbers, size_t count, bool has_words);

/* The same for a line. If it has words, `cells` are those after its prompt; else it is scratch. */
bool line_repeats_request(const Guide *guide, Span line, bool has_words, Cells *cells);

/* Whether the two cells after a prompt end a sentence, as in "Hole at 0 0" or "gap (0, 0)". */
bool ends_sentence(Span line, const Cells *cells);

#endif
