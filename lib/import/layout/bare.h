/*
 * The fast path for long lists. A bare line is whole numbers and blanks and nothing else, such as
 * "0 2 0 3 1 3". It needs no cleaning and can be neither text nor a border.
 */
#ifndef BARE_H
#define BARE_H

#include "lines.h"

enum { MOST_BARE = 8 }; /* numbers on a line */

/*
 * Takes the next line if it is bare, has just `count` numbers, and follows the last with no gap.
 * Any other, and one that has been peeked at, is left for the plain path.
 */
bool bare_take_line(Lines *lines, int64_t *numbers, size_t count);

#endif
