/*
 * Boards whose cells differ only in their terminal colour: blanks on coloured backgrounds, or one
 * glyph in several colours. A cell's label is its colour, unless it has a glyph of its own.
 *
 * tile-render also draws walls there, as underlines and bars at a cell's right. Those then decide.
 */
#ifndef COLOR_H
#define COLOR_H

#include "cellrow.h"
#include "lines.h"
#include "pen.h"

typedef struct {
    uint32_t character;
    bool underlined;
    Label colours[2]; /* by `background` */
} Glyph;

typedef struct {
    Lines *lines;                        /* set by the caller; the rest starts zeroed */
    size_t width, margin, pitch, length; /* the last three in characters */
    uint64_t gap, rows;
    bool background, has_walls, any_glyph;
    uint32_t usual; /* the glyph of the cells, or a blank */

    Pen pen;
    Glyph *glyphs; /* of the latest line */
    size_t count, capacity;
    uint8_t *joins;
} Colors;

/*
 * If line `at` is the first row of such a board, skips up to it and returns its width; or else 0.
 * With `insist`, the cells may have labels too, which are passed over.
 */
size_t colors_start(Colors *colors, size_t at, bool insist);

bool colors_next_row(Colors *colors, CellRow *row);
void colors_free(Colors *colors);

#endif
