/* A row of the picture: the cells in view, with their ink and where their outlines are open. */
#ifndef STRIP_H
#define STRIP_H

#include "ink.h"
#include "read/expected.h"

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
    const Ink *ink;
    const uint8_t *open; /* NULL unless outlines were asked for */
    bool any_bad;
    const Row *row;
    size_t offset; /* of the first cell in `row` */
} Strip;

typedef struct {
    const Board *board;
    const Expected *expected;
    const Scheme *scheme;
    Window view; /* within the board's own rows and columns */
    Ink *ink, *box_ink[2];
    uint8_t *open;
} Stripper;

/* Fill in the first four members, then call this. */
void stripper_start(Stripper *stripper, bool outlines);
void stripper_free(Stripper *stripper);

/* `row` is in view. The strip lasts until the next call. */
Strip strip_of(Stripper *stripper, const Row *row);

static inline bool is_piece(Ink ink)
{
    return ink != INK_HOLE && ink != INK_UNCOVERED;
}

/* A cell that is marked bad may be a hole or uncovered all the same. */
static inline bool strip_has_label(const Strip *strip, size_t col)
{
    return bit(strip->row->covered, strip->offset + col);
}

static inline Label strip_label(const Strip *strip, size_t col)
{
    return row_label(strip->row, strip->offset + col);
}

#endif
