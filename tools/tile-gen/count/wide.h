/* Counts a wide room with a packed table. The results are void at the time limit. */
#ifndef WIDE_H
#define WIDE_H

#include "number.h"
#include "plan.h"

/* One sweep, with as many limbs as the counts grow to. */
double wide_exact_bytes(const Plan *plan);
Number wide_count_exact(const Plan *plan, size_t threads);

/*
 * A sweep for each of several moduli, with one limb. This takes far longer, and
 * the least memory.
 */
double wide_least_bytes(uint64_t bits);
Number wide_count_by_residues(const Plan *plan, size_t threads);

#endif
