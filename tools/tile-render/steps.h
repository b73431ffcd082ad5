/* The order in which a board's pieces appear, and the board as it stands after some of them. */
#ifndef STEPS_H
#define STEPS_H

#include "scene.h"

typedef enum { BY_LEVEL, BY_TILE } Pace;

#define NEVER UINT32_MAX

enum { MOST_FRESH = 4096 };

typedef struct {
    const HeldBoard *whole;
    Pace pace;
    bool is_recursive; /* or else the tiles come in reading order */
    uint32_t *step;    /* at which each cell is covered; 0 for what is there from the start */
    uint32_t last;
    HeldBoard shown;
    IntList fresh; /* its cells that its own step has covered; not all, if over MOST_FRESH */
} Steps;

Steps steps_of(const Scene *scene, Pace pace);
void steps_free(Steps *steps);

/* The board after `step` steps, until the next call. */
const HeldBoard *steps_show(Steps *steps, uint32_t step);

/* The step at which the recursion cuts along a cell's left side, or else its top; or NEVER. */
uint32_t steps_cut(const Steps *steps, Cell cell, bool on_left);

#endif
