/*
 * Which label marks a grid's hole. It is that of the one cell that is in no tile, and no other cell
 * may carry it. On a wrong board several cells may be alone; the choice among them then changes
 * only the messages, since the others are faults.
 */
#ifndef MARKS_H
#define MARKS_H

#include "base/labelset.h"
#include "options.h"

/* A row of labels. Cells are joined where labels are equal, unless those are never a tile's. */
typedef struct GridRow GridRow;
struct GridRow {
    GridRow *next;
    uint64_t index, line;
    size_t count; /* of the cells that the line had */
    uint64_t *tileable, *left, *up;
    Label *labels;
};

typedef struct {
    const ReadOptions *wanted;
    size_t cols;
    Label mark; /* 0 until it is known */
    Cell hole;
    LabelSet seen; /* the labels of the rows that were searched in vain */
} Marks;

/* Searches the rows from `first` up to `end`, which is the next row or NULL if there is none. */
void marks_search(Marks *marks, const GridRow *first, const GridRow *end);

#endif
