/* tiling(5). The work is in lib/cli/write, since tile-stats writes it too. */
#include "cli/write/canonical.h"
#include "format.h"

static Canonical canonical;

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    canonical_begin(&canonical, frame_original(frame), cli_write);
    return true;
}

static void row(const Row *row)
{
    canonical_add_row(&canonical, row);
}

static void end(Error *error)
{
    canonical_end(&canonical, error);
}

const Format tiling_format = {
    .name = "tiling", .medium = CONVERSION, .begin = begin, .convert_row = row, .end = end};
