/*
 * naive: prints "ok" or "invalid" for each board on standard input, and its number of tiles.
 * naive stats: prints what tile-stats --tsv would, from `rows` to `seams`.
 */
#include "naive.h"

int main(int argc, char **argv)
{
    bool stats = argc == 2 && strcmp(argv[1], "stats") == 0;
    for (Text board; read_board(stdin, &board); free(board.cells)) {
        Census c = take_census(board);
        const long fields[] = {board.rows, board.cols,   c.holes,    c.uncovered,
                               c.tiles,    c.bad_pieces, c.bends[0], c.bends[1],
                               c.bends[2], c.bends[3],   c.blocks,   c.seams};
        for (int i = 0; stats && i < 12; i++)
            printf("%ld%c", fields[i], i < 11 ? '\t' : '\n');
        if (!stats)
            printf("%s\t%ld\n", c.uncovered || c.bad_pieces ? "invalid" : "ok", c.tiles);
    }
    return 0;
}
