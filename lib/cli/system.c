/* macOS and the BSDs hide their extensions if POSIX is asked for, and glibc unless they are. */
#undef _XOPEN_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tile/base/memory.h"

#ifndef RLIMIT_AS /* OpenBSD, where the limit on data also covers mapped memory */
#define RLIMIT_AS RLIMIT_DATA
#endif

size_t system_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed; /* in a container, fewer than the machine has */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    return (size_t)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

double system_memory(void)
{
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    double allowed = (double)limit.rlim_cur;
    double machine = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return machine > 0 ? MIN(machine, allowed) : allowed;
}

/* posix_spawn() is the faster, but the BSDs' cannot start a session. */
#if defined POSIX_SPAWN_SETSID && !defined SPAWN_BY_FORK

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

pid_t system_spawn(char *const words[], const int standard[3])
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    pid_t pid;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < 3; fd++)
        posix_spawn_file_actions_adddup2(&actions, standard[fd], fd);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawn(&pid, *words, &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error ? -1 : pid;
}

#else

/* The child sends errno through a pipe, which closes unwritten if the program starts. */
pid_t system_spawn(char *const words[], const int standard[3])
{
    int report[2];
    if (pipe(report) < 0)
        return -1;
    pid_t pid = fork();
    if (pid == 0) {
        sigset_t none;
        sigemptyset(&none);
        setsid();
        close(report[0]);
        fcntl(report[1], F_SETFD, FD_CLOEXEC);
        for (int fd = 0; fd < 3; fd++)
            dup2(standard[fd], fd);
        sigprocmask(SIG_SETMASK, &none, NULL);
        execv(*words, words);
        _exit(write(report[1], &errno, sizeof errno) < 0);
    }
    int error = errno;
    close(report[1]);
    if (pid > 0 && read(report[0], &error, sizeof error) > 0) {
        waitpid(pid, NULL, 0);
        pid = -1;
    }
    close(report[0]);
    errno = error;
    return pid;
}

#endif
