/* Lists and corners: any bytes are survived, and a list passes exactly when it covers the board. */
#include "fuzz.h"

enum { ROWS = 4, COLS = 4 };

/* Each byte is a tile, perhaps off the board. Returns whether they tile all but one cell. */
static bool write_tiles(Script *list, Script *corners, const uint8_t *data, size_t size)
{
    Text board = filled(ROWS, COLS, '.');
    bool right = size == ROWS * COLS / 3;
    for (size_t i = 0; i < size; i++) {
        long missing = data[i] % 4, row = data[i] / 4 % 5 - 1, col = data[i] / 20 % 5 - 1;
        right = right && tile_fits(board, row, col, missing);
        if (right)
            paint_tile(board, row, col, missing, 'a');
        for (long part = 0; part < 4; part++)
            if (part != missing)
                SAY(list, "(%ld,%ld) ", row + part / 2, col + part % 2);
        SAY(list, "\n");
        SAY(corners, "%ld %ld %ld\n", row + 1 - missing / 2, col + 1 - missing % 2, missing + 1);
    }
    free(board.cells);
    return right;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Script list, corners;
    ReadOptions as_list = {.from = FROM_LIST, .expected.size = {ROWS, COLS}}, as_corners = as_list;
    as_corners.from = FROM_CORNERS;
    check_bytes(data, size, as_list);
    check_bytes(data, size, as_corners);
    if (!size || size > 9)
        return 0;
    list.length = corners.length = 0;
    Status expected = write_tiles(&list, &corners, data, size) ? STATUS_YES : STATUS_NO;
    REQUIRE(check_bytes(list.at, list.length, as_list).status == expected);
    REQUIRE(check_bytes(corners.at, corners.length, as_corners).status == expected);
    return 0;
}
