/*
 * Runs programs that cannot be trusted to end, several at a time.
 *
 * Each gets a session of its own, so it has no terminal to ask, and its whole process group is
 * killed when it ends, when it passes a limit, and when this tool is interrupted.
 *
 * A process may leave the group, as under timeout(1), or be another user's, as under sudo. Such a
 * survivor shows by the pipe: the output is still held open after the kill.
 */
#ifndef PROCESS_H
#define PROCESS_H

#include "import/buffer.h"

enum { MOST_JOBS = 256, MOST_INPUT = 4096 };

typedef struct {
    double seconds;
    size_t bytes; /* of standard output and standard error together */
} Limits;

typedef struct {
    const char *script; /* for sh -c */
    const char *file;   /* its $1, or NULL */
    Span input;         /* at most MOST_INPUT bytes */
    Limits limits;
    size_t tag; /* comes back with the Run */
} Launch;

typedef enum { ENDED_BY_EXIT, ENDED_BY_SIGNAL, ENDED_BY_TIMEOUT, ENDED_BY_FLOOD } Ending;

/* One execution of a program. */
typedef struct {
    size_t tag;
    Limits limits;
    Ending ending;
    int code;          /* the exit status or the signal */
    bool left_child;   /* at a timeout, only a process that it had started was still there */
    bool had_company;  /* another run was going on at some time */
    bool has_survivor; /* some process of it outlived the kill */
    double seconds;
    size_t bytes; /* that it printed on both streams, up to the limit */
    Buffer output;
    Buffer errors; /* the last few KiB */
} Run;

/*
 * Call this first. `longest` is the highest limit that any run will get, in seconds. On SIGINT or
 * SIGTERM, process_wait() calls the function and ends the tool.
 */
void process_prepare(double longest, void (*on_being_interrupted)(void));

/* How many may run at a time: MOST_JOBS, or what the limit on open files allows. */
size_t process_most(void);

/* Ends the tool if the system refuses. */
void process_start(const Launch *launch);
size_t process_count(void);

/* Waits until one of them has ended. */
Run process_wait(void);
void process_end_all(void);
void run_free(Run *run);

static inline bool run_is_clean(const Run *run)
{
    return run->ending == ENDED_BY_EXIT && !run->code;
}

static inline bool run_overran(const Run *run)
{
    return run->ending == ENDED_BY_TIMEOUT || run->ending == ENDED_BY_FLOOD;
}

/* The statuses with which sh says that a file cannot be run, and that there is no such command. */
enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 };

static inline bool run_never_started(const Run *run)
{
    return run->ending == ENDED_BY_EXIT &&
           (run->code == NOT_EXECUTABLE || run->code == NOT_FOUND) && !run->output.length &&
           run->errors.length;
}

#endif
