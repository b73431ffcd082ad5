/* exhaust: prints the number of tilings of each small region on standard input. */
#include <limits.h>

#include "exhaust.h"

int main(void)
{
    for (Text board; read_board(stdin, &board); free(board.cells))
        printf("%ld\n", count_tilings(board, 0, LONG_MAX));
    return 0;
}
