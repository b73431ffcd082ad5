/* The options and messages that the tools which read boards share. */
#ifndef READING_H
#define READING_H

#include "cli.h"
#include "import/reader.h"

/* A tool's own long options are numbered from LONG_ONLY, and stay below these. */
enum {
    OPTION_HOLE = LONG_ONLY + 100,
    OPTION_BOARD,
    OPTION_FROM,
    OPTION_LAST,
    OPTION_SPLIT,
    OPTION_GUESS,
    OPTION_HOLE_MARK,
    OPTION_EMPTY_MARK,
    OPTION_BASE,
};

extern const Option reading_options[];

typedef struct {
    ReadOptions options;
    /* As given. They can be read only once --base and the marks are known. */
    const char **holes, *board;
    size_t hole_count, hole_capacity;
    bool has_base;
} Reading;

/* Takes one of reading_options, and then, after the last, checks them against each other. */
void reading_option(Reading *reading, int key, const char *argument);
void reading_settle(Reading *reading);

/* The part of that which turns each --hole into options.expected. `name` is for messages. */
void reading_settle_holes(Reading *reading, const char *name);

/*
 * Prints the board's faults and any doubt as warnings, and returns the status that they
 * call for.
 */
Status reading_warn(Reader *reader);

/*
 * Calls `visit` at each board of a file, reports errors, and returns the highest status. A surplus
 * row that comes too late for `visit` to see has the status `surplus`, as it would have had there.
 */
Status reading_each_board(const char *path, const ReadOptions *options,
                          Status (*visit)(Reader *reader), Status surplus);

#endif
