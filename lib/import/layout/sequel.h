/* Rule 3 of fence.h: whether a line after a board starts another, however wrong or short. */
#ifndef SEQUEL_H
#define SEQUEL_H

#include "fence.h"
#include "guide.h"

/* What a further board would look like. */
typedef struct {
    Layout layout;
    Buffer opening; /* the first row's line, up to the end of its second cell */
} Model;

/* `cells` are those of the board's first row, which is `line`. */
void sequel_remember(Model *model, Span line, const Cells *cells);

/* `cells` is scratch. */
bool sequel_starts_at(const Model *model, Lines *lines, size_t at, const Guide *guide,
                      Cells *cells);

#endif
