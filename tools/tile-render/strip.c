#include "strip.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* Eight bits as eight bytes of all ones or zeros, the lowest bit first in memory. */
static uint64_t spread[256];

static size_t first_word(const Stripper *stripper)
{
    return (size_t)stripper->view.at.col / 64;
}

static size_t end_word(const Stripper *stripper)
{
    return words_for((size_t)(stripper->view.at.col + stripper->view.size.cols));
}

void stripper_start(Stripper *stripper, bool outlines)
{
    for (unsigned bits = 1; bits < 256 && !spread[255]; bits++)
        for (unsigned i = 0; i < 8; i++)
            ((uint8_t *)&spread[bits])[i] = bits >> i & 1 ? 0xff : 0;
    size_t cells = 64 * end_word(stripper) + 1;
    stripper->ink = allocate(cells, 1);
    stripper->box_ink[0] = allocate(cells, 1);
    stripper->box_ink[1] = allocate(cells, 1);
    stripper->open = outlines ? allocate(cells, 1) : NULL;
}

void stripper_free(Stripper *stripper)
{
    free(stripper->ink);
    free(stripper->box_ink[0]);
    free(stripper->box_ink[1]);
    free(stripper->open);
}

static uint64_t eight(const uint8_t *at)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* The cells of word `w` that are number `part` in the box of a tile of this shape. */
static uint64_t cells_of(const Row *row, unsigned shape, unsigned part, size_t w)
{
    const uint64_t *boxes = (part / 2 ? row->above : row)->tile[shape] + w;
    return shape == part ? 0 : part % 2 ? boxes[0] << 1 | boxes[-1] >> 63 : *boxes;
}

static void ink_by_shape(Stripper *stripper, const Row *row, size_t w)
{
    uint64_t cells[SHAPES] = {0};
    for (unsigned shape = 1; shape < SHAPES; shape++)
        for (unsigned part = 0; part < 4; part++)
            cells[shape] |= cells_of(row, shape, part, w);
    uint64_t ones = cells[1] | cells[3], twos = cells[2] | cells[3];
    for (size_t at = 64 * w; at < 64 * w + 64; at += 8, ones >>= 8, twos >>= 8) {
        uint64_t inks = EACH_BYTE(INK_ORIENTATION) + (spread[ones & 255] & EACH_BYTE(1)) +
                        (spread[twos & 255] & EACH_BYTE(2));
        memcpy(stripper->ink + at, &inks, sizeof inks);
    }
}

/* A cell takes the ink of one of four boxes: in this row or the one above, here or to the left. */
static void ink_by_place(Stripper *stripper, const Row *row, size_t w)
{
    uint64_t cells[4] = {0};
    for (unsigned part = 1; part < 4; part++)
        for (unsigned shape = 0; shape < SHAPES; shape++)
            cells[part] |= cells_of(row, shape, part, w);
    uint64_t rightward = cells[1] | cells[3], lower = cells[2] | cells[3];
    const Ink *here = stripper->box_ink[0], *above = stripper->box_ink[1];
    Ink *ink = stripper->ink;
    for (size_t at = 64 * w; at < 64 * w + 64; at += 8, rightward >>= 8, lower >>= 8) {
        uint64_t left = spread[rightward & 255], up = spread[lower & 255];
        uint64_t inks = (((eight(here + at) & left) | (eight(here + at + 1) & ~left)) & ~up) |
                        (((eight(above + at) & left) | (eight(above + at + 1) & ~left)) & up);
        memcpy(ink + at, &inks, sizeof inks);
    }
}

static Cell place_of(const Stripper *stripper, const Row *row, size_t col)
{
    return (Cell){stripper->board->at.row + row->index, stripper->board->at.col + col};
}

static void ink_tiles(Stripper *stripper, const Row *row)
{
    const Scheme *scheme = stripper->scheme;
    size_t first = first_word(stripper), end = end_word(stripper);
    for (unsigned up = 0; scheme->by_place && up < 2; up++) {
        /* box_ink[][col + 1] is for the box at `col`. No box lies above the whole board. */
        Cell box = box_around(place_of(stripper, row, 64 * first), 2 * up + 1);
        if (box.row != UINT64_MAX)
            scheme->by_places(box, 64 * (end - first) + 1, stripper->box_ink[up] + 64 * first);
    }
    for (size_t w = first; w < end; w++)
        (scheme->by_place ? ink_by_place : ink_by_shape)(stripper, row, w);
}

/* A canonical label tells where the box of a cut tile lies. */
static Ink ink_of_cut(const Stripper *stripper, const Row *row, size_t col)
{
    for (unsigned part = 0; part < 4 && stripper->scheme->by_place; part++) {
        Cell box = box_around(place_of(stripper, row, col), part);
        if (size_has(stripper->board->whole, box) && canonical_label(box) == row->text[col])
            return stripper->scheme->by_place(box);
    }
    return INK_CUT;
}

static bool mark_bad(Stripper *stripper, uint64_t col)
{
    bool in_view = col - stripper->view.at.col < stripper->view.size.cols;
    if (in_view)
        stripper->ink[col] = INK_BAD;
    return in_view;
}

/* Paints over the cells that are in no tile. Returns whether a bad one is in view. */
static bool ink_the_rest(Stripper *stripper, const Row *row)
{
    const Expected *expected = stripper->expected;
    bool any_bad = false;
    bool plain = row->full && !row->any_loose && !row->any_noted && !stripper->board->is_window;
    for (size_t w = first_word(stripper), col; !plain && w < end_word(stripper); w++) {
        FOR_EACH_BIT (col, row->hole[w], w)
            stripper->ink[col] = INK_HOLE;
        FOR_EACH_BIT (col, row_uncovered(row, w), w)
            stripper->ink[col] = INK_UNCOVERED;
        FOR_EACH_BIT (col, row->cut[w], w)
            stripper->ink[col] = ink_of_cut(stripper, row, col);
        FOR_EACH_BIT (col, row->loose[w] | row->noted[w], w)
            any_bad |= mark_bad(stripper, col);
    }
    for (size_t i = expected_hole_from(expected, (Cell){row->index, 0});
         i < expected->hole_count && expected->holes[i].row == row->index; i++)
        if (expected->holes[i].col < row->cols && !bit(row->hole, (size_t)expected->holes[i].col))
            any_bad |= mark_bad(stripper, expected->holes[i].col);
    return (row->ragged && mark_bad(stripper, row->cols - 1)) || any_bad;
}

/* Uncovered cells show as one area, and a bad piece may close round a corner. */
static uint8_t open_sides_of_area(const Stripper *stripper, const Row *row, size_t col)
{
    const Row *rows[3] = {row->index ? row->above : NULL, row,
                          row->index + 1 < stripper->board->size.rows ? row->below : NULL};
    bool uncovered = row_is_uncovered(row, col);
    unsigned open = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const Row *other = rows[corner / 2 * 2];
        size_t side = corner % 2 ? col + 1 : col - 1, join = col + corner % 2;
        bool beside =
            side < row->cols && (uncovered ? row_is_uncovered(row, side) : bit(row->left, join));
        bool over = other && (uncovered ? row_is_uncovered(other, col)
                                        : bit((corner / 2 ? other : row)->up, col));
        bool diagonal =
            beside && over && (uncovered ? row_is_uncovered(other, side) : bit(other->left, join));
        open |= (beside ? OPEN_LEFT : 0u) << corner % 2 * 2 |
                (over ? OPEN_UP : 0u) << corner / 2 * 2 | (diagonal ? OPEN_CORNER : 0u) << corner;
    }
    return (uint8_t)open;
}

static uint8_t cut_sides(const Stripper *stripper, const Row *row, size_t col)
{
    const Board *board = stripper->board;
    Cell cell = place_of(stripper, row, col);
    return (uint8_t)((!col && cell.col) * OPEN_LEFT | (!row->index && cell.row) * OPEN_UP |
                     (col + 1 == row->cols && cell.col + 1 < board->whole.cols) * OPEN_RIGHT |
                     (row->index + 1 == board->size.rows && cell.row + 1 < board->whole.rows) *
                         OPEN_DOWN);
}

static void find_outlines(Stripper *stripper, const Row *row)
{
    for (size_t w = first_word(stripper), col; w < end_word(stripper); w++) {
        const uint64_t joins[4] = {row->left[w], row->up[w], word_to_right(row->left + w),
                                   row->below->up[w]};
        for (unsigned i = 0; i < 64; i += 8) {
            uint64_t open = 0;
            for (unsigned side = 0; side < 4; side++)
                open |= spread[joins[side] >> i & 255] & EACH_BYTE(1u << side);
            memcpy(stripper->open + 64 * w + i, &open, sizeof open);
        }
        FOR_EACH_BIT (col, row->loose[w] | row_uncovered(row, w), w)
            stripper->open[col] = open_sides_of_area(stripper, row, col);
        FOR_EACH_BIT (col, row->cut[w], w)
            stripper->open[col] |= cut_sides(stripper, row, col);
    }
}

Strip strip_of(Stripper *stripper, const Row *row)
{
    size_t offset = (size_t)stripper->view.at.col;
    ink_tiles(stripper, row);
    if (stripper->open)
        find_outlines(stripper, row);
    return (Strip){.index = row->index - stripper->view.at.row,
                   .cols = (size_t)stripper->view.size.cols,
                   .ink = stripper->ink + offset,
                   .open = stripper->open ? stripper->open + offset : NULL,
                   .any_bad = ink_the_rest(stripper, row),
                   .row = row,
                   .offset = offset};
}
