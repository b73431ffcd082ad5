/* Writes any board as tiling(5), with canonical letters for tiles and capitals for other pieces. */
#ifndef CANONICAL_H
#define CANONICAL_H

#include "conversion.h"

typedef void WriteBytes(const void *bytes, size_t length);

typedef struct {
    Conversion conversion;
    WriteBytes *write;
    bool header_is_written;
} Canonical;

void canonical_begin(Canonical *canonical, Original original, WriteBytes *write);

/* Takes the next row in view. */
void canonical_add_row(Canonical *canonical, const Row *row);

/* Writes what is left, or refuses the board. If `error` is set already, it only frees. */
void canonical_end(Canonical *canonical, Error *error);

#endif
