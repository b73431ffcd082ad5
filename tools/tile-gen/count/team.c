#include "team.h"

#include <pthread.h>
#include <stdatomic.h>

#include "tile/base/memory.h"

enum { STACK_BYTES = 256 << 10 };

typedef struct {
    Work *work;
    void *context;
    size_t tasks, portion;
    atomic_size_t next_task, next_worker;
} Team;

static void *take_tasks(void *context)
{
    Team *team = context;
    size_t worker = atomic_fetch_add(&team->next_worker, 1);
    for (size_t first; (first = atomic_fetch_add(&team->next_task, team->portion)) < team->tasks;)
        for (size_t task = first; task < MIN(first + team->portion, team->tasks); task++)
            team->work(team->context, worker, task);
    return NULL;
}

/* A thread that cannot be started only leaves more to the others. */
void team_run(size_t workers, size_t tasks, Work *work, void *context)
{
    size_t size = MIN(workers, tasks), started = 0;
    /* Neighbouring tasks share cache lines and pages, so a worker takes several at a time. */
    Team team = {.work = work,
                 .context = context,
                 .tasks = tasks,
                 .portion = tasks / (16 * MAX(size, 1)) + 1,
                 .next_task = 0,
                 .next_worker = 0};
    pthread_t threads[MOST_WORKERS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started + 1 < size && !pthread_create(&threads[started], &attributes, take_tasks, &team))
        started++;
    take_tasks(&team);
    while (started)
        pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);
}
