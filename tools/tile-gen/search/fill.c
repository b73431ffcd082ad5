/*
 * The question is NP-complete, so we try what is cheap first:
 *
 *     forced.h     tiles that every tiling has, and rooms whose area is no multiple of 3;
 *     windows.h    a sweep of small windows, which settles most regions in linear time;
 *     passages.h   if that stalls, the doors and corridors first, which no window can see through;
 *     lookahead.h  and a look one tile ahead round the stall.
 *
 * The last three are repeated with ever more effort until one decides. The answer is never a guess.
 */
#include "fill.h"

#include "../pace.h"
#include "forced.h"
#include "lookahead.h"
#include "passages.h"
#include "windows.h"

bool fill_region(Region *region, Error *error)
{
    if (!force_tiles(region, &(Spot){0}, error) || !pace_was_in_time(error))
        return false;
    bool has_progressed = false;
    for (unsigned level = 0;; level += !has_progressed) {
        Window where;
        Outcome outcome = sweep_windows(region, level, &where);
        if (outcome == IMPOSSIBLE)
            return fail_as(error, STATUS_NO,
                           "once any forced tiles are placed, the " SIZE_FORMAT
                           " window at " CELL_FORMAT
                           " cannot be covered, even by tiles that stick out of it",
                           SIZE_ARGS(where.size), CELL_ARGS(where.at, region->base));
        if (outcome == UNDECIDED && !has_progressed)
            outcome = fill_passages_first(region, level, error);
        if (outcome != UNDECIDED)
            return outcome == SOLVED;
        has_progressed = false;
        if (!pace_was_in_time(error) || !look_ahead(region, where, &has_progressed, error))
            return false;
    }
}
