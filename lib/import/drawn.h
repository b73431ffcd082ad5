/*
 * Regions as people draw them, with no header: a character for each cell, perhaps with blanks,
 * commas or semicolons between, a title above, and an empty line between boards. Under a line of
 * two numbers, a region has that size, either way round, and empty lines do not end it sooner.
 *
 *       ..         What a row leaves out, by an indent or by stopping short, is outside the region,
 *     ......       and is read as holes. An indent that all rows share is no part of the board.
 *     ..#..
 */
#ifndef DRAWN_H
#define DRAWN_H

#include "findings.h"
#include "options.h"
#include "tile/source.h"

/* Whether the input goes on with such a drawing, and not with a header or some program's grid. */
bool drawn_is_next(Input *input, const ReadOptions *options);

Source *drawn_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings);

#endif
