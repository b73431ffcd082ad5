/*
 * Takes a packed table through a plan's steps, several at a time.
 *
 * The table is far larger than the caches, but neighbouring steps touch few bits between them. So
 * one pass takes up to 8 steps that touch at most 10 address bits. The runs that differ only in
 * those make a block, which is copied out, stepped and copied back; the cores share the blocks.
 *
 * If the next steps need a lane bit, the copying back also swaps the lane bits for the seven of the
 * block that will be needed last.
 */
#ifndef PASS_H
#define PASS_H

#include "packed.h"

/* Which part of a longer count this is, for the progress line. */
typedef struct {
    uint64_t done, total;
} Round;

/* Makes the plan's first `steps`, and leaves every entry carried. False at the time limit. */
bool pass_through(Packed *packed, const Plan *plan, size_t steps, Round round);

#endif
