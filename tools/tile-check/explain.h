/* --explain: a wrong board beside the divide-and-conquer tiling, and where the two first differ. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "import/expected.h"
#include "sketch.h"
#include "verdict.h"

/* Fills in the verdict's drawing, and its step if the board is mostly that tiling. */
void explain(Verdict *verdict, const Sketch *theirs, const Expected *expected);

#endif
