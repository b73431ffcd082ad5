/* The part of cli.h that writes standard output, and notices when that fails. */
#include <errno.h>
#include <unistd.h>

#include "cli.h"

static _Noreturn void fail_to_write(void)
{
    cli_fail("cannot write the output: %s", strerror(errno));
}

void cli_check_output(void)
{
    if (ferror(stdout))
        fail_to_write();
}

void cli_flush(void)
{
    fflush(stdout);
    cli_check_output();
}

void cli_write(const void *bytes, size_t length)
{
    /* stdio would copy part of a large block and write it in two calls. */
    if (length < 16 << 10) {
        fwrite(bytes, 1, length, stdout);
        cli_check_output();
        return;
    }
    cli_flush();
    for (const char *at = bytes, *end = at + length; at < end;) {
        ssize_t written = write(STDOUT_FILENO, at, (size_t)(end - at));
        if (written < 0 && errno != EINTR)
            fail_to_write();
        at += MAX(written, 0);
    }
}

int cli_finish(int status)
{
    cli_flush();
    if (fclose(stdout) != 0 && errno != EBADF)
        fail_to_write();
    return status;
}
