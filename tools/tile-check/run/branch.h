/*
 * What the wrong answers of one size have in common.
 *
 * One failure shows a symptom, and what all share points to the cause. Programs come in two shapes:
 * with a branch for each quarter, or with a case for each quarter that the hole may be in. Most
 * bugs are a slip in the lines for one quarter. So each wrong answer at the smallest size that has
 * one narrows a set of quarters for each clue.
 *
 *     a slip in a branch    spoils that quarter's cell or call, wherever the hole is
 *     a slip in a case      spoils any cell or call, but only with the hole in that quarter
 *
 * The same boards can come from either shape, or from a mistake that all four quarters share. So
 * these are observations, and a quarter is named only if the hole and the damage do not disagree.
 */
#ifndef BRANCH_H
#define BRANCH_H

#include "../steps.h"
#include "answer.h"

/*
 * A stray write spoils the work of a branch that is right. So where cells were never filled, the
 * last two clues go by those: only the lines that should have filled them can be to blame.
 */
typedef enum {
    HOLE_IN_BOARD, /* the hole is in that quarter of the 2x2 board, or of its 4x4 square */
    HOLE_IN_CALL,  /* a call that leaves cells unfilled has its own hole in that quarter */
    UNLIKE_CELL,   /* in the first wrong step, that cell has another label than the other two */
    EMPTY_CELL,    /* some step has written its other two cells, and not that one */
    EMPTY_CALL,    /* the call for that quarter leaves cells unfilled, and no step above it does */
    CLUES,
} Clue;

/* It starts zeroed. */
typedef struct {
    uint64_t side;
    size_t answers; /* that are not right */
    size_t boards;  /* those of them that have a board of this side */
    size_t turned;  /* those boards whose first wrong tile is whole, but turned another way */
    unsigned cleared[CLUES]; /* a bit for each quarter that some answer does not point to */
} Clues;

/* Whether a wrong answer to this request would count, and so needs its sketch. */
static inline bool clues_want(const Clues *clues, Request request)
{
    return !clues->side || request.size.rows <= clues->side;
}

/* Answers may come in any order. */
void clues_add(Clues *clues, const Answer *answer);

/* A clue that points to just one quarter in every answer. `count` is 0 if there is none. */
typedef struct {
    Clue clue;
    unsigned quarter;
    size_t count; /* of those answers */
} Observation;

typedef struct {
    Observation hole, damage;
    const char *branch; /* the name of the one quarter that they point to, or NULL */
} Pattern;

/* All the cases of the clues' side have been run, and there are `cases` of them. */
Pattern clues_pattern(const Clues *clues, size_t cases);

#endif
