/* --rotate and --flip: the eight symmetries of a rectangle, and a held board under one of them. */
#ifndef TURN_H
#define TURN_H

#include "import/held.h"

/* Every symmetry is some of these three steps, in this order. Zeroed, it changes nothing. */
typedef struct {
    bool transpose, flip_lr, flip_tb;
} Turn;

static inline bool turn_is_none(Turn turn)
{
    return !turn.transpose && !turn.flip_lr && !turn.flip_tb;
}

Turn turn_then(Turn first, Turn second);

/* Replaces the board by its image. With `reletter`, a to p stay the canonical letters. */
bool turn_board(HeldBoard *held, Turn turn, bool reletter, Error *error);

#endif
