/*
 * Regions: any bytes are survived, and --fill agrees with exhaustive search and
 * the naive checker.
 */
#include "fuzz.h"

#include "../../tools/tile-gen/load.h"
#include "../../tools/tile-gen/search/fill.h"
#include "../../tools/tile-gen/search/forced.h"
#include "../../tools/tile-gen/search/passages.h"
#include "../oracle/exhaust.h"

static Text text_of(const Region *region)
{
    Text board = filled((long)region->rows, (long)region->cols, '.');
    for (size_t cell = 0; cell < region->rows * region->cols; cell++)
        board.cells[cell] =
            region_label(region, (Cell){cell / region->cols, cell % region->cols}, (Cell){0, 0});
    return board;
}

static void compare(Region *region)
{
    Text before = text_of(region);
    Error error;
    Region copy = region_copy(region);
    bool has_tiling = fill_region(region, &error);
    /* So small a region would hardly ever stall, and so get this far by itself. */
    if (force_tiles(&copy, &(Spot){0}, &(Error){0}))
        REQUIRE(fill_passages_first(&copy, 0, &(Error){0}) != (has_tiling ? IMPOSSIBLE : SOLVED));
    region_free(&copy);
    Text after = text_of(region);
    Census was = take_census(before), is = take_census(after);
    REQUIRE(has_tiling ? !is.uncovered && !is.bad_pieces : error.status == STATUS_NO);
    REQUIRE(has_tiling || was.uncovered > 54 || !count_tilings(before, 0, 1));
    for (long cell = 0; cell < before.rows * before.cols; cell++)
        REQUIRE(before.cells[cell] == '.' || before.cells[cell] == after.cells[cell]);
    free(before.cells);
    free(after.cells);
}

static void fill_bytes(const void *data, size_t size)
{
    ReadOptions options = load_options(&(ReadOptions){.hole_mark = size % 4 ? 0 : 'X'});
    Reader *reader = reader_open_bytes("fuzz", (Span){data, size}, &options, 1);
    while (reader_next_board(reader)) {
        Region region;
        Error error;
        if (!load_region(reader, &region, &error))
            continue;
        if (region.rows * region.cols <= 400)
            compare(&region);
        region_free(&region);
    }
    reader_close(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Script script;
    fill_bytes(data, size);
    size_t cols = size ? 2 + data[0] % 18 : 1;
    script.length = 0;
    for (size_t i = 1; i < size && i <= 400; i++)
        SAY(&script, "%c%s", data[i] % 8 == 7 ? '#' : '.', i % cols ? "" : "\n");
    fill_bytes(script.at, script.length - (script.length % (cols + 1)));
    return 0;
}
