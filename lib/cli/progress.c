#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "clock.h"

static const double quiet_seconds = 0.5, seconds_between = 0.25;

static struct {
    double start, next_shown;
    bool on_terminal, shares_terminal;
    int shown; /* characters */
} state;

void progress_start(void)
{
    state.start = clock_seconds();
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

double progress_show(const char *doing, uint64_t done, uint64_t total)
{
    double elapsed = clock_seconds() - state.start;
    if (!state.on_terminal || elapsed < state.next_shown)
        return elapsed;
    progress_clear();
    cli_flush();
    state.shown = fprintf(stderr, "%s: %s: ", cli_name(), doing);
    if (total)
        state.shown += fprintf(stderr, "%.0f%%", 100 * (double)done / (double)total);
    else
        state.shown += fprintf(stderr, "%" PRIu64, done);
    state.shown += fprintf(stderr, " after %.0f s", elapsed);
    fflush(stderr);
    state.next_shown = elapsed + seconds_between;
    return elapsed;
}
