/*
 * Which branch of the recursion has the bug.
 *
 * One failure shows a symptom, and what all failures share shows the cause. The recursion has a
 * branch for each quarter, and most bugs are a slip in one of them. So each failure at the smallest
 * failing size narrows a set of quarters for each clue, and the first set that is left with one
 * names it.
 *
 * A stray write spoils the work of a branch that is right. So where cells were never filled, the
 * later clues go by those: only the branch that should have filled them can be to blame.
 */
#ifndef BRANCH_H
#define BRANCH_H

#include "program.h"

typedef enum {
    BY_HOLE_IN_4X4, /* the hole is in that quarter of its 4x4 square, so that call passes it on */
    BY_ODD_CELL,    /* in the first wrong step, its cell has another label than the other two */
    BY_HOLE_IN_2X2, /* of a 2x2 board */
    BY_EMPTY_CELL,  /* some step has written its other two cells, and not this one */
    BY_EMPTY_CALL,  /* its call leaves cells unfilled, and no step above it does */
    BY_CALL,        /* with no cell unfilled, its call goes wrong, and no step above it does */
    CLUES,
} Clue;

/* It starts zeroed. */
typedef struct {
    uint64_t side;
    size_t failures, boards; /* the second are those that are wrong, and of the right size */
    unsigned cleared[CLUES]; /* a bit for each quarter that some failure does not point to */
} Suspicion;

/* Failures may come in any order. Those at larger sizes than the smallest are dropped. */
void suspicion_add(Suspicion *suspicion, const Program *program, const Result *result,
                   Request request);

/* The branch's name, or NULL. `cases` were run at that size. The evidence goes to `why`. */
const char *suspicion_branch(const Suspicion *suspicion, size_t cases, Buffer *why);

#endif
