/* Which rectangles, with one hole or none, have a tiling, and one tiling of each. */
#ifndef RECTANGLE_H
#define RECTANGLE_H

#include "../writer.h"
#include "import/request.h"

/* If there is none, fails with STATUS_NO and the reason, whose coordinates count from `base`. */
bool rectangle_has_tiling(const Request *request, unsigned base, Error *error);

/* Writes the rows of a window of a rectangle that has one, in time proportional to the window. */
void rectangle_write(const Request *request, Window window, Writer *writer, Error *error);

#endif
