/*
 * Which labels of a grid are marks: of the hole, or of cells that no tile covers.
 *
 * Unless the user names it, the hole's mark is that of the one cell that is in no tile, and no
 * other cell may carry it. On a wrong board several cells may be alone; the choice among them then
 * changes only the messages, since the others are faults.
 */
#ifndef MARKS_H
#define MARKS_H

#include "labelset.h"
#include "options.h"

/* A row of labels, and which of its cells are joined. */
typedef struct GridRow GridRow;
struct GridRow {
    GridRow *next;
    uint64_t index, line;
    Label name;   /* as in CellRow */
    size_t count; /* of the cells that the line had */
    uint64_t *tileable, *joinable, *left, *up;
    Label *labels;
    uint64_t block[]; /* where those lie */
};

typedef struct {
    const ReadOptions *options;
    size_t cols;
    bool drawn; /* the board is an outline or in colours, with marks of their own */
    Label mark; /* of the hole; 0 until it is known */
    Cell hole;
    unsigned claim; /* how good the reason for that choice is */
} Marks;

/* Clears the bits of the cells whose labels are marks, as far as that is known beforehand. */
void marks_clear_untileable(const Marks *marks, const Label *labels, uint64_t *tileable);
bool marks_is_tileable(const Marks *marks, Label label);

/* Whether a cell that is in no tile is a hole, and not uncovered. */
bool marks_is_hole(const Marks *marks, Label label, Cell cell);

/*
 * Looks for the hole in a row, which is linked to the next. `seen` counts the cells of each label:
 * in the rows above, or also in this one and some below if `counted` says so.
 */
void marks_search(Marks *marks, const GridRow *row, const LabelSet *seen, bool counted);

#endif
