/* The boards of an input, one after another, each from the Source that suits it. */
#ifndef BOARDS_H
#define BOARDS_H

#include "findings.h"
#include "options.h"
#include "tile/source.h"

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    Input *input;
    const ReadOptions *options;
    Faults *faults;
    Findings *findings;

    Source *source;  /* of the present board */
    bool may_switch; /* from grids to the tiling format */
} Boards;

/* Whether all that is left of the input is to be read as tiling(5). */
bool boards_are_literal(Input *input, From from);

/* False at the end or on an error. The board before has been read to its end. */
bool boards_next(Boards *boards);

/* Closes the source, and takes this one instead, which may be NULL. */
void boards_use(Boards *boards, Source *source);

#endif
