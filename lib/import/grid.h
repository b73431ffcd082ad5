/* Boards with no header, as other programs print them: the scanner's cells, made into rows. */
#ifndef GRID_H
#define GRID_H

#include "findings.h"
#include "options.h"
#include "tile/source.h"

/*
 * Unless a form is asked for, a tiling(5) header ends the source and is left unread. The options
 * may change between boards.
 */
Source *grid_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings);

#endif
