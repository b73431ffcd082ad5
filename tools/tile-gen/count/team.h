/* Shares a loop out among threads. */
#ifndef TEAM_H
#define TEAM_H

#include <stddef.h>

enum { MOST_WORKERS = 64 };

/*
 * Calls `work` once for each task, in no fixed order, on up to `workers` threads. Calls with one
 * `worker` never overlap.
 */
typedef void Work(void *context, size_t worker, size_t task);
void team_run(size_t workers, size_t tasks, Work *work, void *context);

#endif
