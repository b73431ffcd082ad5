/*
 * Runs one program on every case. The results are the same however many run at a time.
 *
 * A case is lost only by being run, with three exceptions. A size is given up if the whole spread
 * of its holes passes a limit. The larger sizes go with it if no run at all has ended by itself.
 * And nothing more is run once a process has outlived the kill.
 */
#ifndef RESULTS_H
#define RESULTS_H

#include "branch.h"
#include "cases.h"
#include "patience.h"
#include "profile.h"

/* From CASE_NOT_RUN on, a state is final. */
typedef enum {
    CASE_PENDING,
    CASE_TO_RUN_ALONE,
    CASE_NOT_RUN,
    CASE_PASSED,
    CASE_FAILED,
    CASE_OVERRAN
} CaseState;

/* The board and the ending are two facts. A case passes if both are right. */
typedef struct {
    CaseState state;
    unsigned runs;
    bool has_board, has_right_board;
    bool has_size;    /* the board has the one that was asked for */
    bool is_unjudged; /* the board can be split in several ways, or is too hard to split */
    bool was_split, zero_is_tile, skips_full_board;
} Result;

/* What some of the cases have come to so far. */
typedef struct {
    size_t cases, run, passed;
    size_t boards, sized_boards, right_boards, unjudged;
    size_t passed_split, passed_zero, passed_last;
} Score;

typedef struct {
    /* Set by the caller; the rest starts zeroed. */
    const Program *program;
    const Profile *profile;
    const Cases *cases;
    size_t jobs;
    const char *doing; /* for the line of progress */

    Result *at;        /* one for each case */
    size_t started;    /* a place in the order of running */
    size_t size_start; /* that of the first case of its size */
    size_t counted;    /* cases count in their own order, whichever ends first */
    size_t to_run_alone;
    Patience patience;
    bool has_survivor;

    /* Each run's tag is the index of its case. The two may be the same, and are NULL if none is. */
    Answer *first_failure;
    Answer *first_wrong; /* that ended within the limits, and has no right board */
    Clues clues;
} Results;

/* Returns when the cases before `end` count. */
void results_wait(Results *results, size_t end);

/* Gives the answer the verdict that it would get as a case. */
void results_judge(const Results *results, Answer *answer, bool needs_sketch);

/* Of the cases from `first` up to `end`. */
Score results_score(const Results *results, size_t first, size_t end);

/* Ends any run that is still going on. */
void results_free(Results *results);

#endif
