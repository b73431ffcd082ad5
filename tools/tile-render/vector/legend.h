/* What the colours of a picture mean, for the schemes in which they mean something. */
#ifndef LEGEND_H
#define LEGEND_H

#include "../frame.h"

typedef struct {
    const char *title;
    size_t count; /* 0 if there is to be no legend */
    struct {
        Paint paint;
        char text[32];
    } entries[LEVEL_PAINTS];
} Legend;

/*
 * It lists all that the board can have, so it is the same in every step. From afar, what is
 * coloured may be blocks of 2^block_level cells a side.
 */
Legend legend_for(const Frame *frame, SchemeKind scheme, unsigned block_level);

#endif
