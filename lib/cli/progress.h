/* The clock of long work: the time limit, and a progress line on a terminal. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdint.h>

/* `seconds` is 0 for no limit. */
void progress_start(double seconds);

/* Says how far the work is; `total` is 0 if that is unknown. Ends the tool at the time limit. */
void progress_report(const char *doing, uint64_t done, uint64_t total);

/* Repeats the last report, from the middle of a long step. */
void progress_tick(void);

/* Wipes the progress line: before a message or the end, or if stdout is a terminal too. */
void progress_clear(void);
void progress_make_way(void);

#endif
