#include "pace.h"

typedef struct {
    double limit;
    Timekeeper *keeper;
    bool is_late;
    const char *doing;
    uint64_t done, total, steps;
} WorkInHand;

static WorkInHand pace;

void pace_start(double seconds, Timekeeper *keeper)
{
    pace = (WorkInHand){.limit = seconds, .keeper = keeper, .doing = "searching"};
}

bool pace_tick(void)
{
    if (pace.keeper && !pace.is_late)
        pace.is_late =
            pace.keeper(pace.doing, pace.done, pace.total) > pace.limit && pace.limit > 0;
    return !pace.is_late;
}

bool pace_allows_step(void)
{
    return ++pace.steps % (1 << 14) ? !pace.is_late : pace_tick();
}

bool pace_report(const char *doing, uint64_t done, uint64_t total)
{
    pace.doing = pace.is_late ? pace.doing : doing;
    pace.done = done;
    pace.total = total;
    return pace_tick();
}

bool pace_was_in_time(Error *error)
{
    return !pace.is_late ||
           fail_as(error, STATUS_GAVE_UP, "gave up at the time limit of %g s, while %s", pace.limit,
                   pace.doing);
}
