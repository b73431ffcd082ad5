/* Paints the cells of a row that are in view, and finds where their outlines are open. */
#ifndef PAINT_H
#define PAINT_H

#include "frame.h"

/* No outline on this side; no outline meets this corner. */
enum {
    OPEN_LEFT = 1,
    OPEN_UP = 2,
    OPEN_RIGHT = 4,
    OPEN_DOWN = 8,
    OPEN_CORNER = 16, /* shifted left by the corner's number in a box */
};

typedef struct {
    uint64_t index; /* in the view */
    size_t cols;
    const Paint *paint;
    const uint8_t *open; /* NULL from afar */
    bool any_bad;
    const Row *row;
    size_t offset; /* of the first cell in `row` */
} PaintedRow;

typedef struct {
    const Frame *frame;
    Scheme *scheme; /* NULL if all tiles may have one paint */
    Window view;    /* in the board's own rows and columns */
    Paint *paint, *box_paint[2];
    uint8_t *open;
    uint8_t *memory; /* for those four, kept from frame to frame */
    size_t capacity;
} Painter;

/* The painter is zeroed, or has been used. */
void painter_start(Painter *painter, const Frame *frame, Scheme *scheme);

/* `row` is in view. The result lasts until the next call. */
PaintedRow paint_row(Painter *painter, const Row *row);

/* A cell that is painted bad may be a hole or uncovered all the same. */
static inline bool painted_has_label(const PaintedRow *painted, size_t col)
{
    return bit(painted->row->covered, painted->offset + col);
}

static inline Label painted_label(const PaintedRow *painted, size_t col)
{
    return row_label(painted->row, painted->offset + col);
}

#endif
