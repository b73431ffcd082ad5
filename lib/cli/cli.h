/* What the four tools do alike: options, --help, messages, and ending with the right status. */
#ifndef CLI_H
#define CLI_H

#include <stddef.h>
#include <stdio.h>

#include "import/buffer.h"

typedef struct {
    int key; /* the short option's letter, or a number from LONG_ONLY on */
    const char *name;
    const char *argument; /* its name in --help, or NULL if there is none */
    const char *help;
} Option;

enum { LONG_ONLY = 256 };

typedef struct {
    const char *name, *usage, *examples;
    const Option *options, *shared_options; /* each ends in a zeroed row; the second may be NULL */
} Tool;

/* Call this first. */
void cli_start(const Tool *started);

/* Sets a signal's handler, unless the parent has asked that it be ignored. */
void cli_on_signal(int number, void (*handler)(int));

/* Has `handler` called when the tool ends, be it by a signal. Call this at most once. */
void cli_at_end(void (*handler)(void));

/* Makes signals wait, and lets them through again, while what that handler reads is changed. */
void cli_hold_signals(bool hold);

const char *cli_name(void);

/*
 * The key of the next option, with optarg as from getopt. Answers --help. Options and operands may
 * come in any order; at -1, the operands start at argv[optind].
 */
int cli_option(int argc, char **argv);
const char *cli_option_name(int key);

/* Appends a blank and the latest option as sh would take it, for a message to repeat. */
void cli_quote_option(Buffer *to, int key);

/* The value of an option, or the end of the tool with a message. */
uint64_t cli_number(const char *option, const char *text, uint64_t least, uint64_t most);
double cli_seconds(const char *option, const char *text);

/* The index of the row named `text` in a table whose rows start with their name. */
#define CLI_CHOICE(option, text, table)                                                            \
    cli_choice(option, text, table, sizeof(table) / sizeof *(table), sizeof *(table))
size_t cli_choice(const char *option, const char *text, const void *table, size_t rows,
                  size_t row_size);

/* If `path` is "-" and that is a terminal, tells the user what to type. */
void cli_say_waiting(const char *path, const char *what);

/* Calls `visit` for each operand, or for "-" if there is none, and returns the highest status. */
Status cli_each_file(char **operands, Status (*visit)(const char *path));

/* Prints `text` with every unprintable byte as \xNN. */
void print_safely(FILE *out, const char *text);
void print_span_safely(FILE *out, Span rest);

void cli_warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the error, about `file` unless that is NULL, and returns its status. */
Status cli_report(const char *file, const Error *error);

/* Each prints a message and ends the tool with status 2. */
_Noreturn void cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void cli_fail_on(const char *file, const Error *error);

/* Changes that status. `hook`, unless it is NULL, gets the message too. */
void cli_fail_with(int status, void (*hook)(const char *message));

/* Each ends the tool if standard output has failed. cli_finish() closes it and returns `status`. */
void cli_write(const void *bytes, size_t length);
void cli_check_output(void);
void cli_flush(void);
int cli_finish(int status);

#endif
