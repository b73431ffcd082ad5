#include "paint.h"

#include "import/spread.h"
#include "tile/base/memory.h"

static size_t first_word(const Painter *painter)
{
    return (size_t)painter->view.at.col / 64;
}

static size_t end_word(const Painter *painter)
{
    return words_for((size_t)(painter->view.at.col + painter->view.size.cols));
}

/* How many cells of word `w` lie before the end of the view. */
static size_t end_in_word(const Painter *painter, size_t w)
{
    return (size_t)MIN(painter->view.at.col + painter->view.size.cols - 64 * w, 64);
}

void painter_start(Painter *painter, const Frame *frame, Scheme *scheme)
{
    painter->frame = frame;
    painter->scheme = scheme;
    painter->view = frame_own_view(frame);
    size_t cells = 64 * end_word(painter) + 1;
    uint8_t *memory = painter->memory = reserve(painter->memory, &painter->capacity, 4 * cells, 1);
    memset(memory, 0, 4 * cells);
    painter->paint = memory;
    painter->box_paint[0] = memory + cells;
    painter->box_paint[1] = memory + 2 * cells;
    painter->open = frame->is_far ? NULL : memory + 3 * cells;
}

static Cell place_of(const Painter *painter, const Row *row, size_t col)
{
    Cell origin = painter->frame->board->at;
    return (Cell){origin.row + row->index, origin.col + col};
}

static void paint_by_shape(Painter *painter, const Row *row)
{
    for (size_t w = first_word(painter), end = end_word(painter); w < end; w++) {
        uint64_t cells[SHAPES] = {0};
        for (unsigned shape = 1; shape < SHAPES; shape++)
            for (unsigned part = 0; part < 4; part++)
                cells[shape] |= tile_cells(row, shape, part, w);
        uint64_t ones = cells[1] | cells[3], twos = cells[2] | cells[3];
        Paint *paint = painter->paint + 64 * w;
        for (size_t at = 0; at < 64; at += 8, ones >>= 8, twos >>= 8)
            store_eight(paint + at,
                        EACH_BYTE(PAINT_ORIENTATION) + spread_as(ones, 1) + spread_as(twos, 2));
    }
}

static void paint_by_place(Painter *painter, const Row *row)
{
    size_t first = first_word(painter), end = end_word(painter);
    for (unsigned up = 0; up < 2; up++) {
        /* box_paint[][col + 1] is for the box at `col`. No box lies above the whole board. */
        Cell box = box_around(place_of(painter, row, 64 * first), 2 * up + 1);
        if (box.row != UINT64_MAX)
            scheme_paint_run(painter->scheme, box, 64 * (end - first) + 1,
                             painter->box_paint[up] + 64 * first);
    }
    for (size_t w = first; w < end; w++)
        spread_boxes(painter->paint + 64 * w, row, w, painter->box_paint[0] + 64 * w,
                     painter->box_paint[1] + 64 * w);
}

static void paint_by_label(Painter *painter, const Row *row)
{
    for (size_t w = first_word(painter), col; w < end_word(painter); w++)
        FOR_EACH_BIT (col, row->covered[w] & ~row->loose[w], w)
            painter->paint[col] = scheme_paint_label(painter->scheme, row_label(row, col));
}

/* A canonical label tells where the box of a cut tile lies. */
static Paint paint_of_cut(const Painter *painter, const Row *row, size_t col)
{
    if (!painter->scheme || painter->scheme->kind == SCHEME_LABEL ||
        painter->scheme->kind == SCHEME_NONE)
        return painter->paint[col];
    for (unsigned part = 0; part < 4 && scheme_goes_by_place(painter->scheme); part++) {
        Cell box = box_around(place_of(painter, row, col), part);
        if (size_has(painter->frame->board->whole, box) && canonical_label(box) == row->text[col])
            return scheme_paint(painter->scheme, box, SHAPE_SE);
    }
    return PAINT_UNKNOWN;
}

static bool mark_bad(Painter *painter, uint64_t col)
{
    bool in_view = col - painter->view.at.col < painter->view.size.cols;
    if (in_view)
        painter->paint[col] = PAINT_BAD;
    return in_view;
}

/* A held cell's flags. What is off the board counts as outside. */
static uint8_t flags_at(const Painter *painter, uint64_t row, uint64_t col)
{
    const HeldBoard *held = painter->frame->held;
    if (!size_has(painter->frame->board->size, (Cell){row, col}))
        return CELL_OUTSIDE;
    return held && row < held->rows ? held->cells[row * held->cols + col] : 0;
}

/* Paints over the cells that are in no tile. Returns whether a bad one is in view. */
static bool paint_the_rest(Painter *painter, const Row *row)
{
    const Expected *expected = &reader_options(painter->frame->reader)->expected;
    bool any_bad = false;
    bool plain =
        row->full && !row->any_loose && !row->any_noted && !painter->frame->board->is_window;
    for (size_t w = first_word(painter), col; !plain && w < end_word(painter); w++) {
        FOR_EACH_BIT (col, row->hole[w], w)
            painter->paint[col] =
                flags_at(painter, row->index, col) & CELL_OUTSIDE ? PAINT_OUTSIDE : PAINT_HOLE;
        FOR_EACH_BIT (col, row_uncovered(row, w), w)
            painter->paint[col] = PAINT_UNCOVERED;
        FOR_EACH_BIT (col, row->cut[w], w)
            painter->paint[col] = paint_of_cut(painter, row, col);
        FOR_EACH_BIT (col, row->loose[w] | row->noted[w], w)
            any_bad |= mark_bad(painter, col);
    }
    if (painter->frame->held) /* the scene has noted the faults below */
        return any_bad;
    for (size_t i = expected_hole_from(expected, (Cell){row->index, 0});
         i < expected->hole_count && expected->holes[i].row == row->index; i++)
        if (expected->holes[i].col < row->cols && !bit(row->hole, (size_t)expected->holes[i].col))
            any_bad |= mark_bad(painter, expected->holes[i].col);
    return (row->ragged && mark_bad(painter, row->cols - 1)) || any_bad;
}

/* The flags for the two sides that meet at a cell's corner, and for the corner itself. */
static unsigned open_towards(unsigned corner, bool beside, bool over, bool diagonal)
{
    return (beside ? OPEN_LEFT : 0u) << corner % 2 * 2 | (over ? OPEN_UP : 0u) << corner / 2 * 2 |
           (diagonal ? OPEN_CORNER : 0u) << corner;
}

/* The sides of a cell through which its piece leaves the window. */
static uint8_t sides_off_window(const Painter *painter, const Row *row, size_t col)
{
    const Board *board = painter->frame->board;
    Cell cell = place_of(painter, row, col);
    return (uint8_t)((!col && cell.col) * OPEN_LEFT | (!row->index && cell.row) * OPEN_UP |
                     (col + 1 == row->cols && cell.col + 1 < board->whole.cols) * OPEN_RIGHT |
                     (row->index + 1 == board->size.rows && cell.row + 1 < board->whole.rows) *
                         OPEN_DOWN);
}

/* The outside has no outline of its own, not even at the picture's edge. */
static uint8_t open_sides_of_outside(const Painter *painter, Cell cell)
{
    unsigned open = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        uint64_t row = corner / 2 ? cell.row + 1 : cell.row - 1,
                 col = corner % 2 ? cell.col + 1 : cell.col - 1;
        bool beside = flags_at(painter, cell.row, col) & CELL_OUTSIDE;
        bool over = flags_at(painter, row, cell.col) & CELL_OUTSIDE;
        bool diagonal = beside && over && flags_at(painter, row, col) & CELL_OUTSIDE;
        open |= open_towards(corner, beside, over, diagonal);
    }
    return (uint8_t)open;
}

/* For each flag from OPEN_LEFT to the last corner's, the cells of one word that have it. */
enum { LEFT, UP, RIGHT, DOWN, SIDES, OPENINGS = SIDES + 4 };

/* The cells of a word that are joined to the next on each side. Uncovered ones make one area. */
typedef struct {
    uint64_t left, right, uncovered;
} Across;

/* `row` is NULL beyond the board's edge. */
static Across joins_across(const Row *row, size_t w)
{
    if (!row)
        return (Across){0};
    uint64_t uncovered = row_uncovered(row, w);
    uint64_t before = w ? row_uncovered(row, w - 1) >> 63 : 0;
    uint64_t after = w + 1 < row->words ? row_uncovered(row, w + 1) << 63 : 0;
    return (Across){.left = row->left[w] | (uncovered & (uncovered << 1 | before)),
                    .right = word_to_right(row->left + w) | (uncovered & (uncovered >> 1 | after)),
                    .uncovered = uncovered};
}

/* Which of 64 cells, from `first` on, the recursion has so far cut off on the left or on top. */
static uint64_t cuts_along(const Frame *frame, Cell first, bool on_left)
{
    uint64_t cuts = 0;
    for (unsigned i = 0; i < 64 && first.col + i < frame->board->size.cols; i++)
        cuts |= (uint64_t)(steps_cut(frame->steps, (Cell){first.row, first.col + i}, on_left) <=
                           frame->step)
                << i;
    return cuts;
}

static void close_cuts(const Frame *frame, Cell first, uint64_t uncovered, uint64_t open[SIDES])
{
    uint64_t left = cuts_along(frame, first, true);
    uint64_t after =
        steps_cut(frame->steps, (Cell){first.row, first.col + 64}, true) <= frame->step;
    open[LEFT] &= ~(uncovered & left);
    open[RIGHT] &= ~(uncovered & (left >> 1 | after << 63));
    open[UP] &= ~(uncovered & cuts_along(frame, first, false));
    open[DOWN] &= ~(uncovered & cuts_along(frame, (Cell){first.row + 1, first.col}, false));
}

/* Unlike a tile, uncovered cells and a bad piece may close round a corner. */
static void open_areas(const Frame *frame, const Row *row, size_t w, uint64_t open[OPENINGS])
{
    bool is_last = row->index + 1 >= frame->board->size.rows;
    Across above = joins_across(row->index ? row->above : NULL, w), here = joins_across(row, w);
    Across below = joins_across(is_last ? NULL : row->below, w);
    open[LEFT] = here.left;
    open[RIGHT] = here.right;
    open[UP] |= here.uncovered & above.uncovered;
    open[DOWN] |= here.uncovered & below.uncovered;
    if (frame->steps && !frame->is_animated && here.uncovered)
        close_cuts(frame, (Cell){row->index, 64 * w}, here.uncovered, open);
    uint64_t in_area = here.uncovered | row->loose[w];
    open[SIDES + 0] = in_area & open[LEFT] & open[UP] & above.left;
    open[SIDES + 1] = in_area & open[RIGHT] & open[UP] & above.right;
    open[SIDES + 2] = in_area & open[LEFT] & open[DOWN] & below.left;
    open[SIDES + 3] = in_area & open[RIGHT] & open[DOWN] & below.right;
}

/* Sets the flags of the cells of word `w` from the first `count` planes. */
static inline void store_openings(Painter *painter, size_t w, const uint64_t *open, unsigned count)
{
    for (size_t i = 0, end = end_in_word(painter, w); i < end; i += 8) {
        uint64_t flags = 0;
        for (unsigned flag = 0; flag < count; flag++)
            flags |= spread_as(open[flag] >> i, (uint8_t)(1u << flag));
        store_eight(painter->open + 64 * w + i, flags);
    }
}

static void find_outlines(Painter *painter, const Row *row)
{
    for (size_t w = first_word(painter), col; w < end_word(painter); w++) {
        uint64_t open[OPENINGS] = {[LEFT] = row->left[w],
                                   [UP] = row->up[w],
                                   [RIGHT] = word_to_right(row->left + w),
                                   [DOWN] = row->below->up[w]};
        if (row->loose[w] | row_uncovered(row, w)) {
            open_areas(painter->frame, row, w, open);
            store_openings(painter, w, open, OPENINGS);
        } else {
            store_openings(painter, w, open, SIDES);
        }
        FOR_EACH_BIT (col, row->cut[w], w)
            painter->open[col] |= sides_off_window(painter, row, col);
        FOR_EACH_BIT (col, row->hole[w], w)
            if (painter->paint[col] == PAINT_OUTSIDE)
                painter->open[col] = open_sides_of_outside(painter, (Cell){row->index, col});
    }
}

PaintedRow paint_row(Painter *painter, const Row *row)
{
    size_t offset = (size_t)painter->view.at.col;
    if (!painter->scheme)
        memset(painter->paint + offset, PAINT_PAPER, (size_t)painter->view.size.cols);
    else if (scheme_goes_by_place(painter->scheme))
        paint_by_place(painter, row);
    else if (painter->scheme->kind == SCHEME_LABEL)
        paint_by_label(painter, row);
    else
        paint_by_shape(painter, row);
    bool any_bad = paint_the_rest(painter, row);
    if (painter->open)
        find_outlines(painter, row);
    return (PaintedRow){.index = row->index - painter->view.at.row,
                        .cols = (size_t)painter->view.size.cols,
                        .paint = painter->paint + offset,
                        .open = painter->open ? painter->open + offset : NULL,
                        .any_bad = any_bad,
                        .row = row,
                        .offset = offset};
}
