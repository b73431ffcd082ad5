/* Runs one program on every case. The results are the same however many run at a time. */
#ifndef RESULTS_H
#define RESULTS_H

#include "branch.h"
#include "cases.h"
#include "profile.h"

enum { MOST_OVERRUNS = 3 };

typedef enum { CASE_PENDING, CASE_TO_RUN_ALONE, CASE_PASSED, CASE_FAILED, CASE_OVERRAN } CaseState;

/* The board and the ending are two facts. A case passes if both are right. */
typedef struct {
    CaseState state;
    unsigned runs;
    bool has_board, has_right_board;
    bool has_size;    /* the board has the one that was asked for */
    bool is_unjudged; /* the board can be split in several ways, or is too hard to split */
    bool was_split, zero_is_tile;
} Result;

/* What some of the cases have come to so far. */
typedef struct {
    size_t cases, run, passed;
    size_t boards, sized_boards, right_boards, unjudged;
    size_t passed_split, passed_zero;
} Score;

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    const Program *program;
    const Profile *profile;
    const Cases *cases;
    size_t jobs;
    const char *doing; /* for the line of progress */

    Result *at;              /* one for each case */
    size_t started, counted; /* cases count in order, whichever ends first */
    size_t overruns;         /* among those that count */
    size_t overruns_seen;    /* among all that have ended */
    size_t to_run_alone;

    /* Each run's tag is the index of its case. The two may be the same, and are NULL if none is. */
    Answer *first_failure;
    Answer *first_wrong; /* that ended within the limits, and has no right board */
    Clues clues;
} Results;

/* Returns when the cases before `end` count. Those after a third timeout or flood never do. */
void results_wait(Results *results, size_t end);

/* Gives the answer the verdict that it would get as a case. */
void results_judge(const Results *results, Answer *answer, bool needs_sketch);

/* Of the cases from `first` up to `end`. */
Score results_score(const Results *results, size_t first, size_t end);

/* Ends any run that is still going on. */
void results_free(Results *results);

#endif
