/* Answers of the form NO, or YES and then rows of capital letters, for rectangles with no hole. */
#ifndef CSES_H
#define CSES_H

#include "../verdict.h"
#include "import/reader.h"

/*
 * Reads the YES or NO of task `number`. Unless it is YES, that settles the task,
 * and `verdict` is filled in.
 */
bool cses_claims_tiling(Reader *reader, uint64_t number, Verdict *verdict);

/* Yields the rows after each YES as a board of the wanted size. */
Source *cses_source(Reader *reader);

#endif
