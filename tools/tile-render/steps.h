/* The order in which a board's tiles appear, and the board as it stands after some of them. */
#ifndef STEPS_H
#define STEPS_H

#include "read/reader.h"

typedef enum { BY_LEVEL, BY_TILE } Pace;

typedef struct {
    const HeldBoard *whole;
    uint32_t *step; /* at which each cell is covered; 0 for what is there from the start */
    uint32_t last;
    HeldBoard shown;
} Steps;

/* Reads the rest of the board, which the reader holds. */
void steps_start(Steps *steps, Reader *reader, Pace pace);
void steps_free(Steps *steps);

/* The board after `step` steps, until the next call. */
const HeldBoard *steps_show(Steps *steps, uint32_t step);

#endif
