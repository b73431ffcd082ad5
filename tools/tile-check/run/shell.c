#include "shell.h"

#include <stdlib.h>

#include "../template.h"
#include "cli/system.h"

#define FILE_WORD "\"$1\""

enum { MOST_WORDS = 32 };

void shell_fill(Buffer *script, const char *command, Request request, unsigned base)
{
    char quote = '\0'; /* the one that is open */
    bool escaped = false;
    for (Span rest = span_of(command); rest.length;) {
        const char *at = rest.at;
        TemplateField field = template_next(&rest);
        if (field == FIELD_PROGRAM)
            buffer_put(script, !quote ? FILE_WORD : quote == '"' ? "${1}" : "'" FILE_WORD "'");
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

/*
 * Starting sh takes as long as a small C program runs. So, as make does, this starts a plain
 * command itself. If that fails, sh may still run it as a script, or else says what is wrong.
 */
pid_t shell_spawn(const char *script, const char *file, const int standard[3], bool *by_shell)
{
    char *words[MOST_WORDS + 1];
    Buffer copy = {0};
    buffer_put(&copy, script);
    bool is_plain = split_plain_command(buffer_string(&copy), file, words);
    pid_t pid = is_plain ? system_spawn(words, standard) : -1;
    *by_shell = pid < 0;
    if (*by_shell) {
        /* The blank keeps a script from passing for an option. FreeBSD's sh would run a "--". */
        copy.length = 0;
        buffer_printf(&copy, " %s", script);
        pid =
            system_spawn((char *[]){"/bin/sh", "-c", copy.at, "sh", (char *)file, NULL}, standard);
    }
    free(copy.at);
    return pid;
}
