/* What testing one program has come to, and the sentences that all forms of output share. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "grade.h"
#include "habits.h"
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
    Habits habits; /* both zeroed unless */
    Grade grade;
    bool was_graded;
} Outcome;

static inline const char *outcome_name(const Outcome *outcome)
{
    return outcome->program.file ? outcome->program.file : outcome->command;
}

static inline Score outcome_score(const Outcome *outcome)
{
    return grade_score(&outcome->grade, 0, outcome->cases->count);
}

Status outcome_status(const Outcome *outcome);
void outcome_free(Outcome *outcome);

/* Appends the options that pin how it takes its input, each after a blank. */
void outcome_input(Buffer *out, const Outcome *outcome);

/* Appends "NAME: STATUS: 12 of 372 cases passed", and every excuse that they needed. */
void outcome_in_brief(Buffer *out, const Outcome *outcome);

#define NO_BOARD_TEXT "no board came back for any usual form of input"

/* The smallest failure, or why there was no case. */
typedef struct {
    const Request *request; /* NULL if no case was run */
    const Result *result;   /* NULL if nothing was */
    Verdict verdict;
    const char *kind;
    Buffer message;
    const char *branch; /* or NULL */
    Buffer evidence;    /* for that branch */
} Failure;

/* There is a failure, or no case was run. Places in the message are counted from `base`. */
Failure failure_of(const Outcome *outcome, unsigned base);
void failure_free(Failure *failure);

#endif
