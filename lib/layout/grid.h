/* Boards with no header, as other programs print them. */
#ifndef GRID_H
#define GRID_H

#include "clues.h"
#include "source.h"
#include "wanted.h"

/* Under FROM_AUTO, a tiling(5) header before the first board ends the source and is left unread. */
Source *grid_source(Input *input, Faults *faults, const Wanted *wanted, Clues *clues);

#endif
