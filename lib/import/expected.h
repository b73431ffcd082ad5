/* What a board has to be, as the user or an exercise says. Zeroed, it lets any board through. */
#ifndef EXPECTED_H
#define EXPECTED_H

#include <stddef.h>

#include "tile/board.h"

/* The hole as it was put to a program, which may echo it. Messages quote this. */
typedef struct {
    bool known;
    uint64_t numbers[2];
    unsigned base;
} ToldHole;

/* How many holes a board may have, if they are not listed. */
typedef enum { ANY_HOLES, ONE_HOLE_UNLESS_LITERAL, ONE_HOLE } HoleLimit;

typedef struct {
    Size size;         /* 0x0 if any will do */
    bool has_holes;    /* the holes must be these: */
    const Cell *holes; /* in reading order */
    size_t hole_count;
    HoleLimit hole_limit;
    bool hole_was_typed; /* as --hole, so that a message may suggest typing it otherwise */
    ToldHole told;
    bool has_other_boards; /* which show better than this one why a hole is misplaced */
    bool whole_only;       /* a window will not do */
} Expected;

/* The index of the first expected hole that is not before `cell`. */
size_t expected_hole_from(const Expected *expected, Cell cell);
bool expected_has_hole(const Expected *expected, Cell cell);

/* Whether the board has a size, and every cell of this row is to be a hole. */
bool expected_has_only_holes(const Expected *expected, uint64_t row);

#endif
