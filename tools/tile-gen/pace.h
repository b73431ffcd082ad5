/* How a long search says where it is, and learns that its time is up. */
#ifndef PACE_H
#define PACE_H

#include "tile/base/error.h"

/* Is told how far the work is, and returns how many seconds it has taken. */
typedef double Timekeeper(const char *doing, uint64_t done, uint64_t total);

/* `seconds` is 0 for no limit. Before the first call there is neither a limit nor a keeper. */
void pace_start(double seconds, Timekeeper *keeper);

/*
 * `total` is 0 if that is unknown. False from the time limit on: the work should then stop, and
 * whatever it has found is void.
 */
bool pace_report(const char *doing, uint64_t done, uint64_t total);

/* Repeats the last report, from the middle of a long step. */
bool pace_tick(void);

/* The same for a loop whose steps are too cheap to look at the clock in each. */
bool pace_allows_step(void);

/* Fails with STATUS_GAVE_UP if a report has returned false. */
bool pace_was_in_time(Error *error);

#endif
