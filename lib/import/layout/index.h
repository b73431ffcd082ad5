/* The numbers or letters with which programs name their rows and columns. */
#ifndef INDEX_H
#define INDEX_H

#include "tile/base/text.h"

typedef struct {
    size_t length; /* from the start of the line; 0 if it has no index */
    uint64_t value;
    bool marked; /* set apart as in "3:", "Row 3" or "C |", so that it cannot be a cell */
} Index;

/* What may be the row's index at the start of a line. */
Index index_of(Span line);

/* Whether `value` follows `previous` when counting up, perhaps by last digits, or down. */
bool index_follows(uint64_t previous, uint64_t value, bool down);

/*
 * How many columns the line numbers, as "0 1 2", "c1 c2 c3", "A B C" and "0123" do; or 0. A word
 * may come first, to stand over the row indices.
 */
size_t header_width(Span line);

#endif
