/* What one line in a drawn region (drawn.h) is: a row, a title, or a size. */
#ifndef DRAWNLINE_H
#define DRAWNLINE_H

#include "layout/lines.h"
#include "tile/board.h"

/* A line taken as a character for each cell. */
typedef struct {
    size_t cells;
    size_t marks;   /* the cells that are . or # */
    size_t doubled; /* the others that equal the one before */
    bool parted;    /* some two cells have a separator between them */
    bool touching;  /* some two have none */
    bool is_legend; /* it says what . or # means */
} RowShape;

RowShape shape_of(Span line);

/* Tiles come with doubled labels, so a line with neither those nor mostly . and # is prose. */
static inline bool is_title(RowShape shape)
{
    return !shape.cells || shape.is_legend || 2 * (shape.marks + 2 * shape.doubled) < shape.cells;
}

/* Whether the line has a word that is no label of any grid. */
bool has_prose(Span line);

/* Whether a word of it could be cells of a row this wide, as in "Board: ..#" or "#.. <- hole". */
bool holds_cells(Span line, size_t width);

/*
 * Whether the next line, which has this shape, gives a size, as "4 4" or a closing "0 0" does in a
 * contest's input. If it is just two numbers, they go to `stated`.
 */
bool is_size_line(Lines *lines, RowShape shape, Size *stated);

#endif
