/*
 * A line as tokens, and which of them could be labels.
 *
 * Numbers, single characters and codes such as MS or T12 are plain. A word is plain only where it
 * is doubled like a tile's label, in its own line or a neighbouring one. Other tokens are odd, and
 * odd tokens are what tells a prompt from a row.
 */
#ifndef TOKENS_H
#define TOKENS_H

#include "base/text.h"

typedef struct {
    Span text; /* without quotes or a ".0"; empty for a quoted blank */
    bool plain;
} Token;

typedef struct {
    Span text;
    uint64_t number;
    uint64_t gap; /* empty lines and rules before it */
    Token *tokens;
    size_t count, odd;

    /* What may be a row's index: "3", "3:", "Row 3 :", "C |". */
    size_t index_tokens, index_end;
    uint64_t index;
    bool index_marked; /* it cannot be a cell */

    bool vouched;
    char bytes[];
} Line;

/* Stops after MAX_COLS + 3 tokens. */
Line *line_new(Span text, uint64_t number, uint64_t gap);
void line_free(Line *line);

/* Makes the words plain that `neighbour`, which may be the line itself, has doubled. */
void line_vouch(Line *line, const Line *neighbour);

bool is_separator(char c);
bool is_plain(Span token);
bool is_number(Span token);

/* The place that a token has in a sequence such as 0 1 2, c1 c2 c3 or A B C. */
bool ordinal_of(Span token, uint64_t *ordinal);

#endif
