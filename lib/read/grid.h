/* Boards with no header, as other programs print them. */
#ifndef GRID_H
#define GRID_H

#include "core/source.h"
#include "layout/hints.h"
#include "options.h"

/* Under FROM_AUTO, a tiling(5) header before the first board ends the source and is left unread. */
Source *grid_source(Input *input, Faults *faults, const ReadOptions *wanted, Hints *hints);

#endif
