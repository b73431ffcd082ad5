/* The tiling format: any bytes are survived, and a clean board gets the naive checker's verdict. */
#include "fuzz.h"

static void compare(Text board)
{
    static Script script;
    script.length = 0;
    SAY(&script, "tiling %ld %ld\n", board.rows, board.cols);
    for (long row = 0; row < board.rows; row++)
        SAY(&script, "%.*s\n", (int)board.cols, board.cells + row * board.cols);
    Census census = take_census(board);
    Verdict verdict = check_bytes(script.at, script.length, (ReadOptions){0});
    REQUIRE(verdict.status == (census.bad_pieces || census.uncovered ? STATUS_NO : STATUS_YES));
    REQUIRE(verdict.tiles == (uint64_t)census.tiles && verdict.holes == (uint64_t)census.holes);
    Verdict split = check_bytes(script.at, script.length, (ReadOptions){.split = true});
    REQUIRE(verdict.status || !split.status);
    REQUIRE(!census.uncovered || split.status == STATUS_NO);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_bytes(data, size, (ReadOptions){.from = FROM_TILING, .last = size % 2});
    if (size < 2)
        return 0;
    Text board = board_from(data + 2, size - 2, 1 + data[0] % 7, 1 + data[1] % 70);
    compare(board);
    free(board.cells);
    return 0;
}
