/*
 * How long to wait for a program that has hung or flooded before.
 *
 * A bug may hang on a quarter of the holes, and the other cases are still due their marks. To give
 * each the whole limit would take many minutes. So once a few runs have passed a limit, the rest
 * get lower ones, well above all that any run has needed which ended by itself.
 *
 * A larger board may rightly take much longer. So at each size the limits are whole again, until a
 * run has shown what that size needs, or a few more have passed them.
 */
#ifndef PATIENCE_H
#define PATIENCE_H

#include "process.h"

/* What the runs of one size have come to. */
typedef struct {
    size_t ended; /* by themselves */
    size_t overruns;
} SizeRuns;

/* It starts zeroed. */
typedef struct {
    size_t ended, overruns; /* at all sizes */
    Limits needed;          /* the most that any has which ended by itself */
    SizeRuns of_size[64];   /* by the exponent of the side */
} Patience;

void patience_note(Patience *patience, uint64_t side, const Run *run);
SizeRuns patience_runs(const Patience *patience, uint64_t side);

/* The limits for the next run of this side, which are no higher than those `given`. */
Limits patience_limits(const Patience *patience, uint64_t side, Limits given);

#endif
