#include "target.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/cli.h"

static const char *final_path;
static char *volatile draft_path;

static void remove_draft(void)
{
    if (draft_path)
        unlink(draft_path);
}

static void remove_draft_and_die(int number)
{
    remove_draft();
    signal(number, SIG_DFL);
    raise(number);
}

static _Noreturn void fail_on(const char *path)
{
    cli_fail("%s: cannot write: %s", path, strerror(errno));
}

static int open_draft(const char *path, mode_t mode)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    size_t size = strlen(path) + sizeof ".XXXXXX";
    char *draft = allocate(size, 1);
    snprintf(draft, size, "%s.XXXXXX", path);
    int fd = mkstemp(draft);
    if (fd < 0)
        fail_on(path);
    final_path = path;
    draft_path = draft;
    atexit(remove_draft);
    for (size_t i = 0; i < LENGTH(signals); i++)
        if (signal(signals[i], remove_draft_and_die) == SIG_IGN)
            signal(signals[i], SIG_IGN);
    return fchmod(fd, mode) == 0 ? fd : -1;
}

void target_open(const char *path)
{
    struct stat old;
    mode_t mask = umask(0);
    umask(mask);
    int fd = -1;
    if (stat(path, &old) != 0) {
        fd = open_draft(path, 0666 & ~mask);
    } else if (!S_ISREG(old.st_mode)) {
        fd = open(path, O_WRONLY); /* a device or a pipe is not to be replaced */
    } else if (access(path, W_OK) == 0) {
        const char *real = realpath(path, NULL); /* nor is a symbolic link */
        fd = real ? open_draft(real, old.st_mode & 0777) : -1;
    }
    if (fd < 0 || dup2(fd, STDOUT_FILENO) < 0)
        fail_on(path);
    if (fd != STDOUT_FILENO)
        close(fd);
}

void target_commit(void)
{
    char *draft = draft_path;
    if (draft && rename(draft, final_path) != 0)
        fail_on(final_path);
    draft_path = NULL;
    free(draft);
}
