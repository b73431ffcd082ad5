/* glibc hides POSIX_SPAWN_SETSID, which is in POSIX.1-2024, unless this is defined. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "shell.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>

#include "../template.h"

#define FILE_WORD "\"$1\""

/* On an older system a program keeps the terminal, and is stopped if it reads from it. */
#ifndef POSIX_SPAWN_SETSID
#define POSIX_SPAWN_SETSID POSIX_SPAWN_SETPGROUP
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

enum { MOST_WORDS = 32 };

void shell_fill(Buffer *script, const char *command, Request request, unsigned base)
{
    char quote = '\0'; /* the one that is open */
    bool escaped = false;
    for (Span rest = span_of(command); rest.length;) {
        const char *at = rest.at;
        Field field = template_next(&rest);
        if (field == FIELD_PROGRAM)
            buffer_append(script, span_of(!quote         ? FILE_WORD
                                          : quote == '"' ? "${1}"
                                                         : "'" FILE_WORD "'"));
        else if (field)
            buffer_printf(script, "%" PRIu64, template_value(field, request, base));
        else
            buffer_append(script, (Span){at, (size_t)(rest.at - at)});
        if (!escaped && is_one_of(*at, "\"'") && (!quote || quote == *at))
            quote = quote ? '\0' : *at;
        escaped = !escaped && *at == '\\' && quote != '\'';
    }
}

void shell_argument(Buffer *argument, const char *command, const char *file)
{
    bool is_command = strncmp(command + strspn(command, " \"'"), "{}", 2) == 0;
    buffer_printf(argument, "%s%s", *file == '-' || (is_command && !strchr(file, '/')) ? "./" : "",
                  file);
}

/* Cuts `script` into words. False unless sh would do just that, and the first is a path. */
static bool split_plain_command(char *script, const char *file, char *words[MOST_WORDS + 1])
{
    size_t count = 0;
    for (char *word = strtok(script, " "); word; word = strtok(NULL, " ")) {
        bool is_file = file && strcmp(word, FILE_WORD) == 0;
        if (count == MOST_WORDS || (!is_file && word[strspn(word, PLAIN_IN_SHELL)]))
            return false;
        words[count++] = is_file ? (char *)file : word;
    }
    words[count] = NULL;
    return count && strchr(*words, '/');
}

static pid_t spawn(char *const words[], const int standard[3])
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

/*
 * Starting sh takes as long as a small C program runs. So, as make does, this starts a plain
 * command itself. If that fails, sh may still run it as a script, or else says what is wrong.
 */
pid_t shell_spawn(const char *script, const char *file, const int standard[3])
{
    char *words[MOST_WORDS + 1];
    Buffer copy = {0};
    buffer_append(&copy, span_of(script));
    pid_t pid =
        split_plain_command(buffer_string(&copy), file, words) ? spawn(words, standard) : -1;
    free(copy.at);
    char *by_shell[] = {"/bin/sh", "-c", "--", (char *)script, "sh", (char *)file, NULL};
    return pid < 0 ? spawn(by_shell, standard) : pid;
}
