/* Tilings given as lists of tiles (listed.h), put on a board of the expected size. */
#ifndef LIST_H
#define LIST_H

#include "held.h"
#include "layout/hints.h"
#include "options.h"

/* Reads the whole input as one board. False if it has no tile, or on an error. */
bool list_read(Input *input, const ReadOptions *options, HeldBoard *held, Faults *faults,
               Hints *hints);

#endif
