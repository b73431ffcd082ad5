/* --split: cuts each piece that holds several touching tiles of one label into those tiles. */
#ifndef SPLIT_H
#define SPLIT_H

#include "findings.h"
#include "held.h"

/*
 * A piece that cannot be cut stays as it is. One that can be cut in several ways, or that is too
 * large to search, is no fault but sets the findings' doubt. Returns whether any piece was cut.
 */
bool split_pieces(HeldBoard *held, Faults *faults, Findings *findings);

#endif
