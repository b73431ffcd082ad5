/*
 * The log of the runs that are made to learn a program. Their boards are taken as they come, and
 * not held against the request. None counts as a case, and none depends on --size or --hole, so the
 * command that repeats a failure learns the same and gives the same verdict.
 */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "answer.h"
#include "tile/base/bits.h"

/* The samples that were asked for in one form. A form that is tried gets a number from 1. */
typedef size_t Series;
#define SETTLED ((Series)0) /* in the form that the cases get */

typedef struct {
    Series series;
    Answer answer;
    uint64_t size_sent; /* the number that stood for the side */
    uint64_t digest; /* of the board's labels and joins, to tell whether two boards are the same */
    bool is_whole;   /* the form has a place for both the size and the hole */
    bool is_copy;    /* of an earlier run, which was sent the very same */
} Sample;

/* It starts zeroed, but for `program`. */
typedef struct {
    const Program *program;
    Sample *at;
    size_t count, capacity;

    int file_error; /* the errno with which the program's file was not found, or 0 */

    /* What probe() has settled on. */
    Form form;
    Buffer form_text;
    Choices choices; /* zeroed if the user stated the form */
    Series chosen;   /* the probes that were made in that form, or SETTLED if there were none */
} Samples;

/*
 * Adds a sample, which lasts until the next is added. What has been sent before is not sent again,
 * unless that is to see whether the answer varies.
 */
const Sample *samples_take(Samples *samples, Series series, Form form, Request request,
                           Limits limits, bool may_vary);

/* What the boards of the series show, and most of all its widest, if that is a large one. */
OutputStyle samples_style(const Samples *samples, Series series);

size_t samples_ended_by(const Samples *samples, Ending ending);

/* Whether a process outlived the kill. The program is then not run again. */
bool samples_have_survivor(const Samples *samples);

void samples_free(Samples *samples);

/* Declares `sample`, and runs the statement that follows for each of a series. */
#define FOR_EACH_SAMPLE(sample, samples, wanted)                                                   \
    for (const Sample *(sample) = (samples)->at;                                                   \
         (sample) && (sample) < (samples)->at + (samples)->count; (sample)++)                      \
        if ((sample)->series == (wanted))

/* The power of two that a board's side was meant to be, though a row may be missing or surplus. */
static inline uint64_t meant_side(Size size)
{
    return (uint64_t)1 << highest_bit(MAX(size.cols, 1) + (size.cols > 3));
}

#endif
