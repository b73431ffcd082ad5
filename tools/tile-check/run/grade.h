/* Runs one program on every case. The outcome is the same however many run at a time. */
#ifndef GRADE_H
#define GRADE_H

#include "branch.h"
#include "cases.h"

typedef enum { CASE_PENDING, CASE_TO_RUN_ALONE, CASE_PASSED, CASE_FAILED, CASE_OVERRAN } CaseState;

typedef struct {
    CaseState state;
    bool has_board, was_split, zero_is_tile;
} Mark;

/* What the cases from `first` up to `end` have come to so far. */
typedef struct {
    size_t cases, run, passed;
    size_t boards, passed_split, passed_zero;
} Score;

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    const Program *program;
    const Cases *cases;
    size_t jobs;
    const char *doing; /* for the line of progress */

    Mark *marks;             /* one for each case */
    size_t started, counted; /* cases count in order, whichever ends first */
    size_t overruns;         /* among those that count */
    size_t overruns_seen;    /* among all that have ended */
    size_t to_run_alone;
    const Request *smallest; /* the first case that failed, or NULL */
    Result smallest_result;
    Suspicion suspicion;
} Grade;

/* Returns when the cases before `end` count. Those after a third timeout or flood never do. */
void grade_up_to(Grade *grade, size_t end);

Score grade_score(const Grade *grade, size_t first, size_t end);

/* Ends any run that is still going on. */
void grade_free(Grade *grade);

#endif
