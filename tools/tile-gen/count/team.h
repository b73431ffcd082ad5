/* Shares a loop out among the processor's cores. */
#ifndef TEAM_H
#define TEAM_H

#include <stddef.h>

enum { MOST_WORKERS = 64 };

/* How many work on so many tasks: one for each core, or as TILE_THREADS says. */
size_t team_size(size_t tasks);

/* Calls `work` once for each task, in no fixed order. Calls with one `worker` never overlap. */
typedef void Work(void *context, size_t worker, size_t task);
void team_run(size_t tasks, Work *work, void *context);

#endif
