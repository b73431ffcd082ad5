/* A program under test: how to put a case to it, and how to read its answer. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "../check.h"
#include "process.h"

/* How a program takes its size and its hole. Both texts are templates. */
typedef struct {
    const char *command;
    const char *input; /* NULL for none */
    unsigned base;
    unsigned withheld; /* the fields that a case has, though the program has no place for them */
} Convention;

/* What its 8x8 boards have shown of its output. It starts zeroed. */
typedef struct {
    From from; /* for reading a 2x2, as is the next */
    Packing packing;
    Label unfilled;
    const char *why_moved; /* the reason that fits all its misplaced holes, or NULL */
} Lessons;

typedef struct {
    const char *file; /* NULL if the command has no {} */
    Convention convention;
    ReadOptions options; /* the user's */
    Rules rules;
    Limits limits;
    Lessons lessons;
} Program;

/* The set of placeholders that its cases have. */
unsigned convention_fields(Convention convention);

/* Appends the options that would pin the convention, each after a blank. */
void convention_as_options(Buffer *to, Convention convention, bool with_command);

void program_start(const Program *program, Request request, size_t tag);

/*
 * The verdict on the board that a program printed for a request, which is read as with --guess.
 * Any one hole will do, and any size unless `side` is given.
 */
Verdict program_read(const Program *program, const Result *result, Request request, uint64_t side,
                     uint64_t most_faults);

/* The same against the request. If that has no hole, any one will do. */
Verdict program_judge(const Program *program, const Result *result, Request request,
                      uint64_t most_faults);

#endif
