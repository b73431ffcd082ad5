/* What testing one program came to, and the forms in which that is printed. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "grade.h"
#include "probe.h"

typedef struct {
    Program program;
    const char *command;      /* as the user gave it */
    const char *more_options; /* the user's that bear on a verdict, quoted for sh */
    uint64_t most_faults;
    const Cases *cases;

    const char *trouble; /* why the program could not be started at all, or NULL */
    Probes probes;       /* zeroed unless */
    bool was_probed;
    Grade grade; /* zeroed unless */
    bool was_graded;
} Outcome;

static inline const char *outcome_name(const Outcome *outcome)
{
    return outcome->program.file ? outcome->program.file : outcome->command;
}

Status outcome_status(const Outcome *outcome);

/* The smallest failure, or why there was no case. */
typedef struct {
    const Request *request; /* NULL if no case was run */
    const Result *result;   /* NULL if nothing was */
    Verdict verdict;
    const char *kind;
    Buffer message;
} Failure;

/* The outcome's status is not 0. Places in the message are counted from `base`. */
Failure failure_of(const Outcome *outcome, unsigned base);
void failure_free(Failure *failure);

/* Appends "NAME: STATUS: 12 of 372 cases pass". */
void outcome_in_brief(Buffer *out, const Outcome *outcome);

void outcome_print_json(const Outcome *outcome);
void outcome_print_tsv(const Outcome *outcome);
void outcome_print_tsv_header(void);

#endif
