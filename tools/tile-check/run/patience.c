#include "patience.h"

#include "tile/base/bits.h"

enum {
    PATIENT_RUNS = 5,         /* that pass the whole limit before it is lowered */
    PATIENT_RUNS_OF_SIZE = 3, /* likewise, at a size where none has ended */
    MARGIN = 10,              /* times what was needed */
    LEAST_BYTES = 1 << 20,
};

static const double least_seconds = 0.3;

void patience_note(Patience *patience, uint64_t side, const Run *run)
{
    SizeRuns *runs = &patience->of_size[lowest_bit(side)];
    if (run_overran(run)) {
        patience->overruns++;
        runs->overruns++;
        return;
    }
    patience->ended++;
    runs->ended++;
    patience->needed.seconds = MAX(patience->needed.seconds, run->seconds);
    patience->needed.bytes = MAX(patience->needed.bytes, run->bytes);
}

SizeRuns patience_runs(const Patience *patience, uint64_t side)
{
    return patience->of_size[lowest_bit(side)];
}

Limits patience_limits(const Patience *patience, uint64_t side, Limits given)
{
    SizeRuns runs = patience_runs(patience, side);
    if (patience->overruns < PATIENT_RUNS || (!runs.ended && runs.overruns < PATIENT_RUNS_OF_SIZE))
        return given;
    return (Limits){
        .seconds =
            MIN(given.seconds, MAX(least_seconds, (double)MARGIN * patience->needed.seconds)),
        .bytes = MIN(given.bytes, MAX(LEAST_BYTES, MARGIN * patience->needed.bytes)),
    };
}
