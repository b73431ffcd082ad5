/*
 * What the samples show of a program: the Response of one series, by which probe.c chooses a form,
 * and the Profile of them all. Each function depends on the samples alone, and runs nothing.
 */
#ifndef PROFILE_H
#define PROFILE_H

#include "import/holes.h"
#include "samples.h"

/*
 * A misplaced hole proves nothing, since a bug can do that. It takes one hole for several requests,
 * or two holes for one. A wrong board may hide its hole, so then it takes the very same board.
 */
typedef enum { HOLE_HEEDED, SAME_BOARD, SAME_HOLE, RANDOM_HOLE } HoleHabit;

enum { ENOUGH_VOTES = 3 };

/* Each board with just one hole votes for the rules that would put it there. */
typedef struct {
    size_t boards, of_rule[HOLE_RULES];
    unsigned best_rule; /* the plainest of those with most votes */
} Votes;

/* A stray cell on a wrong board may pass for the hole, so the rule needs most of the votes too. */
static inline bool votes_confirm(const Votes *votes)
{
    size_t most = votes->of_rule[votes->best_rule];
    return most >= ENOUGH_VOTES && 2 * most > votes->boards;
}

/* How far the boards of one series follow what was sent. Whether they are right plays no part. */
typedef struct {
    size_t boards;
    Size size;         /* of the first board */
    bool has_one_size; /* it came back for different sizes, and no other did */
    unsigned sizes;    /* how many different ones came back as they were sent */
    bool takes_exponent;
    Votes votes;
    HoleHabit habit;
} Response;

Response response_of(const Samples *samples, Series series);

/* Whether the settled samples leave it open that the program ignores the hole. */
bool hole_is_in_doubt(const Samples *samples);

/* Why no case can be run. */
typedef enum { NO_OBSTACLE, NO_SUCH_FILE, CANNOT_START, LEFT_SURVIVOR, NO_BOARD_CAME } Obstacle;

/* Reasons to think that the program answers another question. They excuse no failure. */
typedef struct {
    bool is_guess; /* the form is neither stated nor confirmed */
    bool ignores_size;
    HoleHabit habit;
} Doubts;

/* It points into the samples. */
typedef struct {
    Obstacle obstacle;
    Form form;
    OutputStyle style;
    KnownLabels labels;

    Doubts doubts;
    bool can_end;     /* some sample did so within the limits */
    Size size;        /* of its first board */
    bool takes_zero;  /* as the hole's row and column */
    bool shares_zero; /* between the hole and one tile, as if it counted from 0 */
    Shift shift;      /* that all its misplaced 8x8 holes have in common */
} Profile;

Profile profile_of(const Samples *samples);

#endif
