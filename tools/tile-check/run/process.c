#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/clock.h"
#include "shell.h"

enum { CHUNK = 64 << 10, KEPT_ERRORS = 4 << 10, TICK_MS = 200 };
enum {
    SHELL_SIGNAL = 128, /* sh adds a signal's number to this, for the status */
    MOST_SIGNAL = 64,
};

typedef struct {
    volatile pid_t pid; /* 0 if the slot is free; the signal handler reads it */
    int streams[2];     /* its standard output and error; -1 once they have ended */
    bool by_shell;
    Run run;
} Child;

static Child children[MOST_JOBS];
static size_t running, slots_used;
static int wakeup[2]; /* a pipe that gets a byte when a child ends, for poll() to see */
static volatile sig_atomic_t was_stopped, interrupt;
static void (*last_words)(void);
static double longest_limit;

static void kill_group(pid_t pid)
{
    /* The process is killed by itself too: posix_spawn() may return before the group is made. */
    kill(pid, SIGKILL);
    kill(-pid, SIGKILL);
}

static void kill_all(void)
{
    for (size_t i = 0; i < MOST_JOBS; i++)
        if (children[i].pid)
            kill_group(children[i].pid);
}

static void on_child(int number)
{
    int saved = errno;
    char byte = (char)number;
    if (write(wakeup[1], &byte, 1) < 0) /* the pipe is full, which will wake poll() as well */
        errno = saved;
}

static void on_continue(int number)
{
    was_stopped = number;
}

/* After an interrupt, this ends the tool by that signal. */
static void at_end(void)
{
    kill_all();
    if (!interrupt)
        return;
    signal((int)interrupt, SIG_DFL);
    raise((int)interrupt);
}

/* A handler may not print, so process_wait() acts on the first interrupt. A second ends all. */
static void on_interrupt(int number)
{
    if (interrupt)
        at_end();
    interrupt = number;
}

static _Noreturn void fail_to_start(void)
{
    cli_fail("cannot start the program: %s", strerror(errno));
}

static void open_pipe(int ends[2])
{
    if (pipe(ends) < 0)
        fail_to_start();
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void process_prepare(double longest, void (*on_being_interrupted)(void))
{
    longest_limit = longest;
    last_words = on_being_interrupted;
    open_pipe(wakeup);
    fcntl(wakeup[1], F_SETFL, O_NONBLOCK);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_continue, .sa_flags = SA_RESTART},
              NULL);
    cli_at_end(at_end);
    cli_on_signal(SIGINT, on_interrupt);
    cli_on_signal(SIGTERM, on_interrupt);
    /* A program that crashes in every case would else leave hundreds of core dumps. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* The input fits the pipe, so it does not matter whether the program ever reads it. */
static int pipe_with(Span input)
{
    int ends[2];
    open_pipe(ends);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    if (input.length && write(ends[1], input.at, input.length) != (ssize_t)input.length)
        fail_to_start();
    close(ends[1]);
    return ends[0];
}

/* Signals wait until the child is on record, so that an interrupt cannot miss it. */
static void spawn(Child *child, const Launch *launch, const int standard[3])
{
    cli_hold_signals(true);
    pid_t pid = shell_spawn(launch->script, launch->file, standard, &child->by_shell);
    if (pid < 0)
        fail_to_start();
    child->pid = pid;
    cli_hold_signals(false);
}

void process_start(const Launch *launch)
{
    Child *child = children;
    while (child->pid)
        child++;
    slots_used = MAX(slots_used, (size_t)(child - children) + 1);
    int output[2], errors[2];
    open_pipe(output);
    open_pipe(errors);
    const int standard[] = {pipe_with(launch->input), output[1], errors[1]};
    *child =
        (Child){.streams = {output[0], errors[0]}, .run = {launch->tag, .limits = launch->limits}};
    spawn(child, launch, standard);
    running++;
    for (size_t i = 0; running > 1 && i < slots_used; i++)
        children[i].run.had_company = true;
    for (int fd = 0; fd < 3; fd++)
        close(standard[fd]);
}

size_t process_most(void)
{
    enum { SPARE_FILES = 16 }; /* for the tool itself, and for starting one more */
    long files = sysconf(_SC_OPEN_MAX);
    return files < 0 ? MOST_JOBS : (size_t)MAX(MIN((files - SPARE_FILES) / 2, MOST_JOBS), 1);
}

size_t process_count(void)
{
    return running;
}

static void close_stream(Child *child, size_t stream)
{
    if (child->streams[stream] >= 0)
        close(child->streams[stream]);
    child->streams[stream] = -1;
}

/* A stream that floods is closed, since that ends even a writer that cannot be killed. */
static void read_stream(Child *child, size_t stream)
{
    static char chunk[CHUNK];
    Buffer *buffer = stream ? &child->run.errors : &child->run.output;
    ssize_t got = read(child->streams[stream], chunk, sizeof chunk);
    if (got <= 0) {
        close_stream(child, stream);
        return;
    }
    size_t length = MIN((size_t)got, child->run.limits.bytes - child->run.bytes);
    if (length < (size_t)got) {
        child->run.ending = child->run.ending ? child->run.ending : ENDED_BY_FLOOD;
        close_stream(child, stream);
    }
    child->run.bytes += length;
    buffer_append(buffer, (Span){chunk, length});
    if (stream && buffer->length > KEPT_ERRORS) {
        memmove(buffer->at, buffer->at + buffer->length - KEPT_ERRORS, KEPT_ERRORS);
        buffer->length = KEPT_ERRORS;
    }
}

/* The child stays a zombie, so that no other process gets its number before its group is killed. */
static bool has_exited(const Child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

static bool is_gone(const Child *child)
{
    return child->streams[0] < 0 && child->streams[1] < 0 && has_exited(child);
}

static bool is_over(Child *child)
{
    if (child->run.ending || is_gone(child))
        return true;
    if (child->run.seconds < child->run.limits.seconds)
        return false;
    child->run.ending = ENDED_BY_TIMEOUT;
    child->run.left_child = has_exited(child);
    return true;
}

/*
 * Kills the group, and says whether all is gone. What outlives the kill may have a limit of its
 * own, so it is given as long as any run could have had, and a second more.
 */
static bool end_child(Child *child)
{
    enum { STEP_MS = 2 };
    double deadline = clock_seconds() + MAX(longest_limit - child->run.seconds, 0) + 1;
    kill_group(child->pid);
    while (!is_gone(child)) {
        if (interrupt || clock_seconds() > deadline)
            return interrupt;
        struct pollfd fds[] = {{child->streams[0], POLLIN, 0}, {child->streams[1], POLLIN, 0}};
        poll(fds, LENGTH(fds), STEP_MS);
        for (size_t stream = 0; stream < LENGTH(fds); stream++)
            if (fds[stream].revents)
                read_stream(child, stream);
    }
    return true;
}

static Run finish(Child *child)
{
    child->run.has_survivor = !end_child(child);
    close_stream(child, 0);
    close_stream(child, 1);
    Run run = child->run;
    pid_t pid = child->pid;
    int status = 0;
    child->pid = 0;
    running--;
    waitpid(pid, &status, WNOHANG);
    if (run.ending)
        return run;
    run.ending = WIFSIGNALED(status) ? ENDED_BY_SIGNAL : ENDED_BY_EXIT;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (child->by_shell && run.code > SHELL_SIGNAL && run.code <= SHELL_SIGNAL + MOST_SIGNAL) {
        run.ending = ENDED_BY_SIGNAL;
        run.code -= SHELL_SIGNAL;
    }
    return run;
}

static void wait_and_read(void)
{
    struct pollfd fds[2 * MOST_JOBS + 1] = {{wakeup[0], POLLIN, 0}};
    double milliseconds = TICK_MS;
    for (size_t i = 0; i < 2 * slots_used; i++) {
        const Child *child = &children[i / 2];
        fds[i + 1] = (struct pollfd){child->pid ? child->streams[i % 2] : -1, POLLIN, 0};
        if (child->pid)
            milliseconds =
                MIN(milliseconds, 1000 * (child->run.limits.seconds - child->run.seconds) + 1);
    }
    char bytes[MOST_JOBS];
    if (poll(fds, (nfds_t)(2 * slots_used + 1), (int)milliseconds) < 0 ||
        (fds[0].revents && read(wakeup[0], bytes, sizeof bytes) < 0))
        return;
    for (size_t i = 0; i < 2 * slots_used; i++)
        if (fds[i + 1].revents)
            read_stream(&children[i / 2], i % 2);
}

/*
 * While nobody reads its pipes a program may be held up. So only the time that is spent here counts
 * against it, and not even that if this tool was stopped.
 */
Run process_wait(void)
{
    for (;;) {
        if (interrupt) {
            kill_all();
            last_words();
            at_end();
        }
        for (size_t i = 0; i < slots_used; i++)
            if (children[i].pid && is_over(&children[i]))
                return finish(&children[i]);
        was_stopped = 0;
        double start = clock_seconds();
        wait_and_read();
        double seconds = clock_seconds() - start;
        for (size_t i = 0; !was_stopped && i < slots_used; i++)
            children[i].run.seconds += seconds;
    }
}

void process_end_all(void)
{
    for (size_t i = 0; i < slots_used; i++)
        if (children[i].pid) {
            Run run = finish(&children[i]);
            run_free(&run);
        }
}

void run_free(Run *run)
{
    free(run->output.at);
    free(run->errors.at);
    *run = (Run){0};
}
