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
} Convention;

typedef struct {
    const char *file; /* NULL if the command has no {} */
    Convention convention;
    ReadOptions options; /* the user's */
    Rules rules;
    Limits limits;
} Program;

/* Whether the convention says where the hole is. */
bool convention_has_hole(Convention convention);

/* Appends the options that would pin the convention, each after a blank. */
void convention_as_options(Buffer *to, Convention convention, bool with_command);

void program_start(const Program *program, Request request, size_t tag);

/* The hole's numbers as the program gets them. */
ToldHole program_told(const Program *program, Request request);

/* The verdict on what a program printed, which is read as with --guess. */
Verdict program_read(const Program *program, const Result *result, Expected expected,
                     uint64_t most_faults);

/* The same against the request. If that has no hole, any one will do. */
Verdict program_judge(const Program *program, const Result *result, Request request,
                      uint64_t most_faults);

#endif
