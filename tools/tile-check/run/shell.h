/* What --run has to know of sh: how to hand it a program's name, and how to start it. */
#ifndef SHELL_H
#define SHELL_H

#include <sys/types.h>

#include "import/buffer.h"
#include "import/request.h"

/* Appends COMMAND for one request. {} becomes $1, so a file's name is never read as shell code. */
void shell_fill(Buffer *script, const char *command, Request request, unsigned base);

/* What $1 should be for this file, so that it is taken neither for an option nor from PATH. */
void shell_argument(Buffer *argument, const char *command, const char *file);

/*
 * Starts the script in a session of its own, with these as its standard input, output and error.
 * `file` may be NULL. `by_shell` tells whether that took sh. Returns -1 and sets errno on failure.
 */
pid_t shell_spawn(const char *script, const char *file, const int standard[3], bool *by_shell);

#endif
