/* Tilings given as a line for each tile: three cells (`list`), or a bend and a shape (`corners`).
 */
#ifndef LIST_H
#define LIST_H

#include "held.h"
#include "layout/hints.h"
#include "options.h"

/* Reads the whole input as one board. False if it has no tile, or on an error. */
bool list_read(Input *input, const ReadOptions *wanted, HeldBoard *held, Faults *faults,
               Hints *hints);

/* If the line would be a tile in either format, a sentence that names the option; or NULL. */
const char *list_advice(Span line);

#endif
