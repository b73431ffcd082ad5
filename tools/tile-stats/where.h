/* --where: tests on a board's figures, and writing the boards that pass them all. */
#ifndef WHERE_H
#define WHERE_H

#include "stats.h"

/* Adds a test such as "seams=0". Ends the tool if it is malformed. */
void where_add(const char *text);

bool where_holds(const uint64_t value[FIELDS]);

/* Writes the board that the reader holds and has read to its end, or sets the reader's error. */
void where_write(Reader *reader);

#endif
