/*
 * A table of short runs of bytes, such as the glyphs or the pixels of one cell. A row is drawn by
 * giving each cell a code, and stamping the codes' runs one after another.
 */
#ifndef STAMPS_H
#define STAMPS_H

#include "tile/base/text.h"

typedef uint16_t StampCode;

/* It starts zeroed. */
typedef struct {
    size_t stride; /* each stamp has this many bytes, of which only `length` count */
    size_t *length;
    char *bytes;
} Stamps;

/* Makes an empty table, in place of any that was there, for stamps of up to `longest` bytes. */
void stamps_reset(Stamps *stamps, size_t count, size_t longest);

/* Adds the bytes to the end of a stamp, so many times. */
void stamps_add(Stamps *stamps, size_t code, Span bytes, size_t times);

/* `to` has space for `count` strides. Returns the end of what counts. */
char *stamps_put(const Stamps *stamps, const StampCode *codes, size_t count, char *to);

#endif
