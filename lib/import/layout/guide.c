#include "guide.h"

void guide_follow(Guide *guide, const ReadOptions *options)
{
    const Expected *expected = &options->expected;
    guide->expected = expected;
    guide->height = size_to_read(options).rows;
    guide->width = size_to_read(options).cols;
    guide->has_place = expected->told.known || expected->hole_count == 1;
    if (expected->told.known) {
        memcpy(guide->place, expected->told.numbers, sizeof guide->place);
    } else if (guide->has_place) {
        guide->place[0] = expected->holes->row + options->base;
        guide->place[1] = expected->holes->col + options->base;
    }
    guide->ends_at_home = options->last;
    guide->ends_at_height = (options->last && !options->rows_run_on) || options->more_follow;
}
