/* Averages painted rows into lines of samples, each of one cell or of many. */
#ifndef AVERAGE_H
#define AVERAGE_H

#include "paint.h"

/* What is among a sample's cells, besides tiles. */
enum { HAS_BAD = 1, HAS_UNCOVERED = 2, HAS_HOLE = 4 };

/* Deals cells out to samples as evenly as can be, with no product that could overflow. */
typedef struct {
    uint64_t each, extra, samples, debt;
} Dealer;

typedef struct {
    size_t width;
    unsigned gain; /* of the contrast */
    bool is_grey;
    uint8_t all_marks;  /* that any sample has had so far */
    size_t *edge;       /* the first cell of each sample */
    uint64_t *lanes;    /* each sample's sums in one word, if they are sure to fit; or NULL */
    uint64_t (*sum)[3]; /* otherwise */
    Dealer rows;
    uint64_t rows_wanted, rows_summed;
} Average;

Average average_for(const Frame *frame, const Scheme *scheme, Size samples);
void average_free(Average *average);

/* Adds a row to a line's marks, which start zeroed. */
void average_mark(Average *average, const PaintedRow *painted, uint8_t *marks);

/*
 * Then adds it to the line's colours. Returns whether that has completed the line, in `rgb`. The
 * byte after the line may be overwritten.
 */
bool average_add(Average *average, const PaintedRow *painted, uint8_t *rgb, const uint8_t *marks);

#endif
