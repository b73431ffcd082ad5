/*
 * Finishes the count of a symmetric room from the table of its first half.
 *
 * The second half is the first, turned round. A tiling joins a way to reach some state to a way of
 * covering just the cells which that state leaves free. So the count is the sum, over all states,
 * of the ways to that state times the ways to its turned complement.
 */
#ifndef MEET_H
#define MEET_H

#include "packed.h"

/* The count in digits of this many bits, the lowest first. Free it after. */
enum { DIGIT_BITS = LIMB_BITS / 2 };
IntList meet_halves(const Packed *packed, const Plan *plan);

#endif
