/* How large a frame is drawn, and whether that is from afar. */
#ifndef SCALE_H
#define SCALE_H

#include "drawing.h"

/* Fills in the frame from `cell` to `may_nest`. Its board and its view are set. */
void scale_frame(const Drawing *drawing, Frame *frame);

/* The product, or UINT64_MAX if it is at least that. */
static inline uint64_t times(uint64_t a, uint64_t b)
{
    return b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

#endif
