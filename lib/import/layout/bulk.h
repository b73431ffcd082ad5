/*
 * The fast path for the rows of large boards. It gives the labels that the fence and
 * cut() would.
 */
#ifndef BULK_H
#define BULK_H

#include "cellrow.h"
#include "cut.h"

/*
 * `row->count` is 0. False unless the line is a full row of short labels, set out
 * in the simplest way.
 */
bool bulk_read(const Layout *layout, Span line, CellRow *row);

#endif
