/*
 * What a few boards show of a program once its input is settled: how it prints, and whether it
 * heeds what it is given. The second only ever explains a failure, and excuses none.
 */
#ifndef HABITS_H
#define HABITS_H

#include "program.h"

typedef struct {
    bool ignores_size, ignores_hole;
    Buffer claim;     /* what was seen, as "it prints ..." */
    Buffer own_terms; /* the options that ask no more of it, each after a blank */
    size_t boards, right_boards;
    Verdict wrong_board; /* the first, on its own terms */
} Habits;

/* Looks at three 8x8 boards, and at more if the fields in `in_doubt` may be ignored. Sets the
 * lessons. */
Habits habits_learn(Program *program, const char *command, unsigned in_doubt, uint64_t most_faults);
void habits_free(Habits *habits);

/* "size", "hole", "input" for both, or NULL. */
static inline const char *habits_ignored(const Habits *habits)
{
    if (habits->ignores_size)
        return habits->ignores_hole ? "input" : "size";
    return habits->ignores_hole ? "hole" : NULL;
}

#endif
