#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"
#include "tile/base/digits.h"

static const char *final_path;
static bool is_separate;

/* These change only while signals are blocked, since the handler reads them. */
static char **drafts;
static size_t draft_count, draft_capacity, committed;

static void remove_drafts(void)
{
    for (size_t i = committed; i < draft_count; i++)
        unlink(drafts[i]);
}

static _Noreturn void fail_on(const char *path)
{
    cli_fail("%s: cannot write: %s", path, strerror(errno));
}

static mode_t usual_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int open_draft(mode_t mode)
{
    Buffer draft = {0};
    buffer_printf(&draft, "%s.XXXXXX", final_path);
    cli_hold_signals(true);
    drafts = reserve(drafts, &draft_capacity, draft_count + 1, sizeof *drafts);
    int fd = mkstemp(draft.at);
    if (fd < 0)
        fail_on(final_path);
    drafts[draft_count++] = draft.at;
    cli_hold_signals(false);
    return fchmod(fd, mode) == 0 ? fd : -1;
}

static void write_to(int fd, const char *path)
{
    if (fd < 0 || dup2(fd, STDOUT_FILENO) < 0)
        fail_on(path);
    if (fd != STDOUT_FILENO)
        close(fd);
}

void output_open(const char *path, bool separate)
{
    struct stat old;
    int fd = -1;
    final_path = path;
    is_separate = separate;
    cli_at_end(remove_drafts);
    if (separate || stat(path, &old) != 0) {
        fd = open_draft(usual_mode());
    } else if (!S_ISREG(old.st_mode)) {
        fd = open(path, O_WRONLY); /* a device or a pipe is not to be replaced */
    } else if (access(path, W_OK) == 0) {
        final_path = realpath(path, NULL); /* nor is a symbolic link */
        fd = final_path ? open_draft(old.st_mode & 0777) : -1;
    }
    write_to(fd, path);
}

void output_next_frame(void)
{
    cli_flush();
    if (close(STDOUT_FILENO) != 0)
        fail_on(final_path);
    write_to(open_draft(usual_mode()), final_path);
}

/* step.svg becomes step-01.svg. All get as many digits, so that the names sort in order. */
static void name_of(Buffer *name, size_t index)
{
    const char *file = strrchr(final_path, '/') ? strrchr(final_path, '/') + 1 : final_path;
    const char *dot = strrchr(file, '.'), *suffix = dot && dot > file ? dot : strchr(file, '\0');
    if (is_separate)
        buffer_printf(name, "%.*s-%0*zu%s", (int)(suffix - final_path), final_path,
                      (int)MAX(digits_in(draft_count), 2), index + 1, suffix);
    else
        buffer_printf(name, "%s", final_path);
}

void output_commit(void)
{
    Buffer name = {0};
    cli_hold_signals(true);
    for (; committed < draft_count; committed++, name.length = 0) {
        name_of(&name, committed);
        if (rename(drafts[committed], name.at) != 0)
            fail_on(name.at);
    }
    cli_hold_signals(false);
    free(name.at);
}
