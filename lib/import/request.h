/* Input that is just words, such as the classic exercise's "SIZE ROW COL", over and over. */
#ifndef REQUEST_H
#define REQUEST_H

#include "tile/base/input.h"
#include "tile/board.h"

typedef struct {
    Input *input;
    Span rest; /* of the current line */
    char word[3][48];
} Words;

typedef struct {
    Size size;
    bool has_hole;
    Cell hole;
} Request;

/* Whether a word is left on the current line. Blanks, commas and semicolons part words. */
bool words_on_line(Words *words);

/* Whether a word is left at all. If so, `rest` starts with it. */
bool words_left(Words *words);

/* Copies the next word to words->word[slot]. It is empty at the end of the input. */
Span words_next(Words *words, size_t slot);

/*
 * False at a SIZE of 0 or the end of the input. A bad request sets `error` and is consumed, so the
 * caller may go on.
 */
bool request_read(Words *words, unsigned base, Request *request, Error *error);

#endif
