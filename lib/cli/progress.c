#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "clock.h"

static const double quiet_seconds = 0.5, seconds_between = 0.25;

static struct {
    double start, limit, next_shown;
    bool is_late, on_terminal, shares_terminal;
    int shown; /* characters */
    const char *doing;
    uint64_t done, total;
} state;

void progress_start(double seconds)
{
    state.start = clock_seconds();
    state.limit = seconds;
    state.is_late = false;
    state.next_shown = quiet_seconds;
    state.on_terminal = isatty(STDERR_FILENO);
    state.shares_terminal = state.on_terminal && isatty(STDOUT_FILENO);
}

void progress_clear(void)
{
    if (state.shown) {
        fprintf(stderr, "\r%*s\r", state.shown, "");
        fflush(stderr);
    }
    state.shown = 0;
}

void progress_make_way(void)
{
    if (state.shares_terminal)
        progress_clear();
}

static void show(double elapsed)
{
    progress_clear();
    cli_flush();
    state.shown = fprintf(stderr, "%s: %s: ", cli_name(), state.doing);
    if (state.total)
        state.shown += fprintf(stderr, "%.0f%%", 100 * (double)state.done / (double)state.total);
    else
        state.shown += fprintf(stderr, "%" PRIu64, state.done);
    state.shown += fprintf(stderr, " after %.0f s", elapsed);
    fflush(stderr);
    state.next_shown = elapsed + seconds_between;
}

bool progress_tick(void)
{
    if (state.is_late || (!state.on_terminal && state.limit <= 0))
        return !state.is_late;
    double elapsed = clock_seconds() - state.start;
    state.is_late = state.limit > 0 && elapsed > state.limit;
    if (state.on_terminal && elapsed >= state.next_shown)
        show(elapsed);
    return !state.is_late;
}

bool progress_report(const char *doing, uint64_t done, uint64_t total)
{
    state.doing = state.is_late ? state.doing : doing;
    state.done = done;
    state.total = total;
    return progress_tick();
}

bool progress_was_in_time(Error *error)
{
    return !state.is_late ||
           fail_as(error, STATUS_GAVE_UP, "gave up at the time limit of %g s, while %s",
                   state.limit, state.doing);
}
