/* What a program printed for one question, and the verdict on it. */
#ifndef ANSWER_H
#define ANSWER_H

#include "form.h"
#include "margins.h"

/* How a program prints, as its samples show. Zeroed, it says nothing. */
typedef struct {
    Margins margins;
    From from;
    Printing printing;
    bool boards_touch; /* one follows another with no line between */
} OutputStyle;

enum { LEAST_LARGE_SIDE = 8, LARGE_SIDE = 16 };

typedef struct {
    Question question;
    Run run;
    Verdict verdict; /* on the board alone, however the run ended */
    Sketch sketch;
} Answer;

/*
 * Waits for a run to end. Of one that passed a limit, only `kept` bytes of output are kept: the
 * rest is beside the point, and slow to read.
 */
Run answer_wait(size_t kept);

/* How to read one answer. */
typedef struct {
    OutputStyle style;
    KnownLabels labels;
    Expected expected;
    LabelRules rules;
    bool needs_sketch;
    uint64_t end_line; /* if not 0, this line and those after it are not read */
} Context;

/* Replaces the answer's verdict and sketch. The output is read as with --guess. */
void answer_read(Answer *answer, const Program *program, const Context *context);

/*
 * The same, as a case is judged. Say that the samples have a title, and one case has none: its
 * output is right if it would be as a saved file. So it is first read plainly, knowing only which
 * label is unfilled. If that fails, it is read with the whole context, which gives the faults.
 * Neither reading passes a wrong board.
 */
void answer_judge(Answer *answer, const Program *program, const Context *context);

/* The output from the start of a line on, counting from 1. */
Span answer_from_line(const Answer *answer, uint64_t line);

static inline bool answer_has_board(const Answer *answer)
{
    return answer->verdict.board.size.cols;
}

/* Whether it has a board that is neither right nor known to be wrong. */
static inline bool answer_is_unjudged(const Answer *answer)
{
    return answer_has_board(answer) && answer->verdict.status > STATUS_NO;
}

/* The first frees only the verdict and the sketch. */
void answer_forget_reading(Answer *answer);
void answer_free(Answer *answer);

#endif
