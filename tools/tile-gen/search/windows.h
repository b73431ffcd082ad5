/*
 * In practice a tile's choice matters only nearby. So we sweep the region patch by patch, and solve
 * a small window round each:
 *
 *     = = = = = = = =     Tiles within the window are lifted. The patch (P) and the cells that
 *     = +---------+ =     were swept before (=) must be covered again; the cells ahead (.) may
 *     = | = = = = | =     be. If that fails, we solve the window with nothing fixed round it, and
 *     = | = P P . | .     tiles free to stick out. Failure there proves that the region has no
 *     = | = P P . | .     tiling. Otherwise the margin grows, and at its limit the sweep stalls.
 *     . | . . . . | .
 *     . +---------+ .     Each level of effort starts from the other corner, with another patch
 *                         size, twice the margin and twice the patience. In the end one window
 * holds the whole region and its search runs out, so some level decides.
 */
#ifndef WINDOWS_H
#define WINDOWS_H

#include "solver.h"

/*
 * Covers the free cells. Otherwise `where` is a window that cannot be covered, or the place of the
 * stall, and the region has no more tiles than its FIXED ones.
 */
Outcome sweep_windows(Region *region, unsigned level, Window *where);

#endif
