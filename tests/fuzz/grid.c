/* Grids: any bytes are survived, and a board among prompts gets the naive checker's verdict. */
#include "fuzz.h"

static const char *const befores[] = {"", "Enter the size: ", "Tiling\n-----\n", "n = 8\n\n"};
static const char *const afters[] = {"", "Done.\n", "\nTime: 0.5 s\n", "=====\n"};
static const char *const marks[] = {"0", "-1", "X", "*"};
static const struct {
    const char *open, *between, *close;
    int width;
} styles[] = {{"", " ", "\n", 0},   {"", "\t", "\t\n\n", 0}, {"[", ", ", "]\n", 0},
              {"|", "|", "|\n", 3}, {"", ";", "\r\n", 0},    {"", "", "\n", 4},
              {"", ",", "\n", 0},   {"", " ", " \n", 2}};

static void dress(Script *script, Text board, const char *mark, unsigned choice)
{
    unsigned style = choice % 8;
    SAY(script, "%s", befores[choice / 32 % 4]);
    for (long cell = 0; cell < board.rows * board.cols; cell++) {
        char label = board.cells[cell];
        SAY(script, "%s", cell % board.cols ? styles[style].between : styles[style].open);
        /* Multiples of 7 never count up like an index. */
        if (label == '#' || label == '.')
            SAY(script, "%*s", styles[style].width, label == '#' ? mark : "-5");
        else
            SAY(script, "%*d", styles[style].width, 7 * (label % 32));
        SAY(script, "%s", (cell + 1) % board.cols ? "" : styles[style].close);
    }
    SAY(script, "%s", afters[choice / 128 % 4]);
}

static void compare(Text board, unsigned choice)
{
    static Script script;
    script.length = 0;
    Census census = take_census(board);
    /* Three holes marked X could make a tile. */
    dress(&script, board, census.holes > 2 ? "-1" : marks[choice / 8 % 4], choice);
    Size size = {(uint64_t)board.rows, (uint64_t)board.cols};
    /* The one cell that is in no tile is the hole, whatever its mark. */
    long outside = board.rows * board.cols - 3 * census.tiles;
    bool right = !outside || (outside == 1 && !census.bad_pieces);
    for (int sized = 0; sized < 2; sized++) {
        Status status = check_bytes(script.at, script.length,
                                    (ReadOptions){.expected.size = sized ? size : (Size){0}})
                            .status;
        if (right ? status : !status && outside != 1) {
            fprintf(stderr, "status %d %s --size:\n%s", status, sized ? "with" : "without",
                    script.at);
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint64_t side = size % 3 ? 0 : 1 + size / 3 % 4;
    check_bytes(data, size,
                (ReadOptions){
                    .expected.size = {side, side}, .last = size % 5 == 0, .split = size % 7 == 0});
    check_bytes(data, size,
                (ReadOptions){.from = size % 2   ? FROM_AUTO
                                      : size % 4 ? FROM_OUTLINE
                                                 : FROM_COLOR,
                              .guess = true,
                              .expected.size = {side, side}});
    if (size < 3)
        return 0;
    Text board = board_from(data + 3, size - 3, 2 + data[0] % 7, 3 + data[0] / 8 % 6);
    compare(board, data[1] + 256u * data[2]);
    free(board.cells);
    return 0;
}
