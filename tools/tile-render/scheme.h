/* --color-by: the paint that a tile gets. */
#ifndef SCHEME_H
#define SCHEME_H

#include "palette.h"
#include "tile/row.h"

typedef enum {
    SCHEME_DEFAULT,
    SCHEME_DISTINCT,
    SCHEME_ORIENTATION,
    SCHEME_LEVEL,
    SCHEME_NEST,
    SCHEME_NONE,
    SCHEME_LABEL,
} SchemeKind;

typedef struct {
    SchemeKind kind;
    Cell hole;                  /* for nest: the hole, */
    unsigned depth;             /* and how many Ls lie round it */
    bool is_shaded;             /* for none: in steps, tiles must differ from empty cells */
    Label labels[LABEL_PAINTS]; /* for label: the one that has each paint, or 0 */
} Scheme;

/* Ends the tool if there is no such scheme. */
SchemeKind scheme_named(const char *name);

/* The nest scheme for a board of this size. */
Scheme scheme_round(Cell hole, Size whole);

/* Whether a tile's paint follows from where its box is. */
static inline bool scheme_goes_by_place(const Scheme *scheme)
{
    return scheme->kind != SCHEME_ORIENTATION && scheme->kind != SCHEME_LABEL;
}

/* For any scheme but label. The second is for a run of boxes in one row, by their place. */
Paint scheme_paint(const Scheme *scheme, Cell box, Shape shape);
void scheme_paint_run(const Scheme *scheme, Cell first, size_t count, Paint *paints);

/* For the tiles of this recursion_height(). */
Paint level_paint(unsigned height);

Paint scheme_paint_label(Scheme *scheme, Label label);

#endif
