/*
 * Finds the label of cells that were never filled. A program starts from a board full of some
 * value, and a tile that it forgets to write still has the shape of a tile. Three signs give it
 * away:
 *
 *   A background: one label is on several tiles' cells, while no other is. For 0, two tiles are
 *   enough, unless the labels are rotation codes. For any other label it takes three tiles and four
 *   other labels, since a few colours may be uneven.
 *
 *   Another kind: the only label of its kind, such as a mark among numbers or a 0 among letters. A
 *   digit among letters does not count, and nor does the next in the count, as A is after 9.
 *
 *   A gap in the count: T tiles have different numbers, and one has 0. If the others are
 *   consecutive but for one, 0 stands where that one is missing. A count may start anywhere, so the
 *   missing one may be the first or the last. That leaves only 1 to T - 1, which is also a count
 *   from 0.
 */
#ifndef CENSUS_H
#define CENSUS_H

#include "findings.h"
#include "labelset.h"
#include "options.h"

/* The kinds of label. Of two on a board, the earlier is likelier to mean unfilled. */
typedef enum {
    CLASS_MARK,
    CLASS_ZERO,
    CLASS_SYMBOL, /* anything but ASCII */
    CLASS_LETTER,
    CLASS_NAME, /* T12, red */
    CLASS_NUMBER,
    CLASSES,
} LabelClass;

typedef struct {
    Label label;
    Cell cell; /* where it first showed */
    uint64_t line, cells;
} Suspect;

/* Each rule asks whether just one label is so, and the hole's mark may be one more. */
typedef struct {
    uint64_t count;
    Suspect first[2];
} Suspects;

/* Starts zeroed. */
typedef struct {
    LabelSet cells;
    Suspects classes[CLASSES], repeated;
    uint64_t coded[SHAPES]; /* where the labels 0 to 3 are in the top left 7x7, eight bits a row */
} Census;

/*
 * Counts `cells` cells, which is 1 or a tile's 3, for each label of a row whose bit is set in the
 * word `counted`. Bit 0 is the cell `first`, whose label is labels[0].
 */
void census_add(Census *census, const Label *labels, uint64_t counted, unsigned cells, Cell first,
                uint64_t line);

/*
 * Fills in what the labels mean, given labels->hole and has_walls, and returns the unfilled one, if
 * any. `known` is what other boards from the same source have shown.
 */
Suspect census_conclude(const Census *census, bool hole_was_counted, KnownLabels known,
                        Meanings *labels);

#endif
