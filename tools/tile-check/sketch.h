/* A small board, held so that it can be drawn beside another. */
#ifndef SKETCH_H
#define SKETCH_H

#include "import/buffer.h"
#include "import/held.h"
#include "tile/recursion.h"

enum { MOST_SKETCHED = 1024 * 1024 }; /* cells */

/* It starts zeroed; free `held` after. */
typedef struct {
    HeldBoard held;
    Placement placement;
    bool too_large; /* then it lacks rows */
} Sketch;

void sketch_add_row(Sketch *sketch, const Row *row);

/* Notes the cells that the faults name. The sketch's first cell is at `origin` of their board. */
void sketch_mark_faults(Sketch *sketch, const Faults *faults, Cell origin);

typedef struct {
    const char *title;
    const HeldBoard *held; /* with its labels */
} Panel;

/* Draws the same part of each panel, side by side, with "!" in faulty cells. */
void sketch_draw(Buffer *out, const Panel *panels, size_t count, Window part, Cell first_cell);

#endif
