/* The clock of long work: the time limit, and a progress line on a terminal. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "tile/base/error.h"

/* `seconds` is 0 for no limit. */
void progress_start(double seconds);

/*
 * Says how far the work is; `total` is 0 if that is unknown. False from the time limit on: the work
 * should then stop, and whatever it has found is void.
 */
bool progress_report(const char *doing, uint64_t done, uint64_t total);

/* Repeats the last report, from the middle of a long step. */
bool progress_tick(void);

/* Fails with STATUS_GAVE_UP if a report has returned false. */
bool progress_was_in_time(Error *error);

/* Wipes the progress line: before a message or the end, or if stdout is a terminal too. */
void progress_clear(void);
void progress_make_way(void);

#endif
