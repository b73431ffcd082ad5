/* A small board, kept cell by cell so that it can be drawn beside another. */
#ifndef SKETCH_H
#define SKETCH_H

#include "import/buffer.h"
#include "tile/recursion.h"

enum { MOST_SKETCHED = 1024 * 1024 }; /* cells */

typedef struct {
    Label label;
    bool hole, covered;
    bool left, up; /* joined to the cell on that side */
    bool faulty;
    bool has_box;  /* a tile's box starts here, */
    uint8_t shape; /* and this is its Shape */
} SketchCell;

/* It starts zeroed; free `cells` after. */
typedef struct {
    Size size;
    SketchCell *cells;
    size_t capacity;
    Placement placement;
    bool too_large; /* then it has no cells */
} Sketch;

void sketch_add_row(Sketch *sketch, const Row *row);

static inline SketchCell *sketch_at(const Sketch *sketch, Cell cell)
{
    return &sketch->cells[cell.row * sketch->size.cols + cell.col];
}

typedef struct {
    const char *title;
    const Sketch *sketch;
} Panel;

/* Draws the same part of each panel, side by side, with "!" in faulty cells. */
void sketch_draw(Buffer *out, const Panel *panels, size_t count, Window part, Cell first_cell);

#endif
