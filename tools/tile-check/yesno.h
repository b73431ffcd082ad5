/* Answers of the form NO, or YES and then rows of capital letters, for rectangles with no hole. */
#ifndef YESNO_H
#define YESNO_H

#include "layout/reader.h"
#include "verdict.h"

/* Reads the YES or NO. Unless it is YES, that settles the task, and `verdict` is filled in. */
bool yesno_claims_tiling(Reader *reader, Verdict *verdict);

/* Yields the rows after each YES as a board of the wanted size. */
Source *yesno_source(Reader *reader);

#endif
