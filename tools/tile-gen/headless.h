/*
 * Regions as people type them: rows of one character a cell, perhaps with blanks, commas or
 * semicolons between the cells, a title above, and an empty line between boards.
 */
#ifndef HEADLESS_H
#define HEADLESS_H

#include "core/source.h"

/* Finds the next line that is a row or a header, and leaves it unread. */
bool headless_skip_titles(Input *input, Span *line);

Source *headless_source(Input *input, Faults *faults);

#endif
