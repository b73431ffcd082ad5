/*
 * What a program printed, read in the light of its large boards.
 *
 * A small board is easy to misread: a title or a line of totals looks like one of its rows, and a
 * 2x2 looks like an echo of the input. A large board cannot be mistaken for text. So one of those
 * shows the margins, which are the text above and below it, and text of just that shape in just
 * that place is cut off other output. The shape of a text has no blanks, and one digit for each run
 * of digits. Text that differs is left for the reader, so a surplus row still fails.
 */
#ifndef ANSWER_H
#define ANSWER_H

#include "form.h"

/* What one large board shows of how a program prints. Zeroed, it shows nothing. */
typedef struct {
    Span above, below; /* the margins, in that board's output */
    From from;
    Packing packing;
    Label hole;
} Printing;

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
    Printing printing;
    KnownLabels labels;
    Expected expected;
    LabelRules rules;
    bool needs_sketch;
    uint64_t end_line; /* if not 0, this line and those after it are not read */
} Context;

/* Replaces the answer's verdict and sketch. The output is read as with --guess. */
void answer_read(Answer *answer, const Program *program, const Context *context);

/* The answer has a large board. The result points into its output. */
Printing answer_printing(const Answer *answer);

/* The output from the start of a line on, counting from 1. */
Span answer_from_line(const Answer *answer, uint64_t line);

static inline bool answer_has_board(const Answer *answer)
{
    return answer->verdict.board.size.cols;
}

/* The first frees only the verdict and the sketch. */
void answer_forget_reading(Answer *answer);
void answer_free(Answer *answer);

#endif
