/* A line on the terminal that says how far long work is. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdint.h>

void progress_start(void);

/* `total` is 0 if that is unknown. Returns the seconds since the start. */
double progress_show(const char *doing, uint64_t done, uint64_t total);

/* Wipes the line: before a message or the end, or if stdout is a terminal too. */
void progress_clear(void);
void progress_make_way(void);

#endif
