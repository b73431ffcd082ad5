/* Where a board starts: its layout, and its first row among the text above. */
#ifndef START_H
#define START_H

#include "block.h"

/* How many lines of text the caller keeps above the one that it tries, for a board to grow into. */
enum { LINES_ABOVE = 16 };

/* If line `at` is in a board, skips the text above that board, and returns its width; or else 0. */
size_t block_start(Block *block, size_t at);

#endif
