/*
 * The picture from afar. The hole and the kind of tiling are known only after the last row, so the
 * rows go into a summary of bounded size: averaged samples, and the joins between blocks.
 */
#ifndef OVERVIEW_H
#define OVERVIEW_H

#include "average.h"
#include "blocks.h"

typedef struct {
    const Frame *frame;
    SchemeKind scheme; /* of the samples */
    Size samples;
    bool streams; /* only the latest line of samples is kept */
    uint64_t lines;
    Paint *paint; /* in place of `rgb`, where each sample of a raster is one cell; or NULL */
    uint8_t *rgb, *marks;
    Average average;
    Blocks blocks;
    bool is_nested; /* from overview_finish(): the blocks are drawn, and not the samples */
} Overview;

/*
 * Keeps at most `most` samples. If the picture has more, they are made coarser; or, if it
 * is a raster and cannot be nested, they stream.
 */
Overview overview_for(const Frame *frame, const Scheme *scheme, uint64_t most, bool is_raster);
void overview_free(Overview *overview);

/* Returns whether a further line of samples is complete. */
bool overview_add(Overview *overview, const PaintedRow *painted);
void overview_finish(Overview *overview);

/* The index of a line's first sample. */
static inline size_t overview_line(const Overview *overview, uint64_t line)
{
    return overview->streams ? 0 : (size_t)(line * overview->samples.cols);
}

/* The marks that are faults. They are drawn over everything, and ringed in red. */
static inline uint8_t overview_faults(const Overview *overview)
{
    return overview->frame->is_unfinished ? HAS_BAD : HAS_BAD | HAS_UNCOVERED;
}

/* The hole's ring, in pixels. */
typedef struct {
    double x, y, radius, width;
} HoleRing;

/* False unless there is one hole, and room for a ring. */
bool overview_hole_ring(const Overview *overview, HoleRing *ring);

/* A dot on a cell that the frame's step has just covered, in pixels. It starts zeroed. */
typedef struct {
    double x, y, radius;
    size_t next;
} FreshDot;

/* False after the last, or if they are so many that they would hide the picture. */
bool overview_next_dot(const Overview *overview, FreshDot *dot);

/* The half side of the ring round a fault, in pixels; 0 if there is no room for one. */
size_t overview_fault_radius(const Overview *overview);

#endif
