#include "samples.h"

#include <stdlib.h>

#include "../template.h"
#include "import/layout/kind.h"

enum { KEPT_OF_OVERRUN = 16 << 10 }; /* bytes, which hold a 16x16 in any layout */

static bool is_square(const Answer *answer)
{
    return answer_has_board(answer) &&
           answer->verdict.board.size.rows == answer->verdict.board.size.cols;
}

/* The first sample with the widest board of the series, if that is a large one; or NULL. */
static const Sample *largest_of(const Samples *samples, Series series)
{
    const Sample *largest = NULL;
    uint64_t least = LEAST_LARGE_SIDE;
    FOR_EACH_SAMPLE (sample, samples, series) {
        const Verdict *verdict = &sample->answer.verdict;
        if (verdict->board.size.cols < least || verdict->board.size.rows < LEAST_LARGE_SIDE - 1 ||
            !verdict->width_is_confirmed || run_overran(&sample->answer.run))
            continue;
        largest = sample;
        least = verdict->board.size.cols + 1;
    }
    return largest;
}

static Margins margins_in(const Samples *samples, const Sample *largest)
{
    const Verdict *verdict = &largest->answer.verdict;
    if (!verdict->last_line) /* a list, or a board with a header */
        return (Margins){0};
    uint64_t side = meant_side(verdict->board.size);
    Span half = {0};
    FOR_EACH_SAMPLE (sample, samples, largest->series)
        if (!half.length && 2 * sample->answer.question.request.size.cols == side &&
            answer_has_board(&sample->answer))
            half = answer_from_line(&sample->answer, 1);
    /* The line above an outline's first row is its top wall. */
    Placing large = {.output = answer_from_line(&largest->answer, 1),
                     .side = side,
                     .rows = verdict->board.size.rows,
                     .first_line = verdict->board.line - (verdict->labels.from == FROM_OUTLINE),
                     .last_line = verdict->last_line};
    return margins_of(large, half);
}

/*
 * The word that marks the hole, or 0. In the first row it could be a prompt's, or stuck to one. On
 * a wrong board a lone number may pass for the hole, and the true mark for an unfilled cell.
 */
static Label hole_word_in(const Samples *samples, Series series)
{
    FOR_EACH_SAMPLE (sample, samples, series) {
        const Verdict *verdict = &sample->answer.verdict;
        Label mark =
            is_word(verdict->labels.hole) ? verdict->labels.hole : verdict->labels.unfilled;
        if (is_square(&sample->answer) && verdict->board.size.cols > 2 && is_word(mark) &&
            sample->answer.question.request.hole.row)
            return mark;
    }
    return 0;
}

OutputStyle samples_style(const Samples *samples, Series series)
{
    const Sample *largest = largest_of(samples, series);
    if (!largest)
        return (OutputStyle){.printing.hole = hole_word_in(samples, series)};
    const Meanings *labels = &largest->answer.verdict.labels;
    return (OutputStyle){
        .margins = margins_in(samples, largest),
        .from = labels->from,
        .printing = {labels->packing, labels->is_indexed, hole_word_in(samples, series)},
        .boards_touch = largest->answer.verdict.follows_board};
}

static bool styles_equal(const OutputStyle *a, const OutputStyle *b)
{
    return !memcmp(&a->margins, &b->margins, sizeof a->margins) && a->from == b->from &&
           a->boards_touch == b->boards_touch && a->printing.packing == b->printing.packing &&
           a->printing.is_indexed == b->printing.is_indexed && a->printing.hole == b->printing.hole;
}

/*
 * A list of tiles has whatever size it is read for, so it must fill most of that,
 * and little more.
 */
static bool has_side(const Verdict *verdict, uint64_t side)
{
    bool fills = 2 * 3 * verdict->tiles > side * side && verdict->faults.count <= side;
    return size_equal(verdict->board.size, (Size){side, side}) &&
           (fills || !is_listed(verdict->labels.from));
}

/*
 * Some output reads well only against its size. So unless a square with a hole shows by itself,
 * three sides are tried: the one that was asked for, its power of two, and the width that was
 * found.
 */
static void read_for_likely_side(Answer *answer, const Program *program, Context *context)
{
    answer_read(answer, program, context);
    uint64_t asked = answer->question.request.size.rows, width = answer->verdict.board.size.cols;
    const uint64_t sides[] = {asked, asked <= 4 ? (uint64_t)1 << asked : 0,
                              width == asked ? 0 : width};
    if ((is_square(answer) && answer->verdict.holes == 1) || (width && run_overran(&answer->run)))
        return;
    for (size_t i = 0; i < LENGTH(sides); i++) {
        Answer sized = {answer->question, .run = answer->run};
        Context for_side = *context;
        for_side.expected.size = (Size){sides[i], sides[i]};
        if (sides[i])
            answer_read(&sized, program, &for_side);
        bool fits = sides[i] && has_side(&sized.verdict, sides[i]);
        answer_forget_reading(fits ? answer : &sized);
        if (fits) {
            *answer = sized;
            return;
        }
    }
}

/* A short line after a board may pass for a further one that was cut off, but not at 16x16. */
static bool ends_in_short_line(const Answer *answer)
{
    const Verdict *verdict = &answer->verdict;
    Span rest = answer_from_line(answer, verdict->board.line);
    size_t length = rest.length - answer_from_line(answer, verdict->board.line + 1).length;
    return answer->question.request.size.cols == LARGE_SIDE && verdict->number > 1 &&
           length <= LARGE_SIDE && verdict->board.size.rows < LEAST_LARGE_SIDE;
}

/* FNV-1a. */
static uint64_t digest_of(const HeldBoard *held)
{
    uint64_t digest = 0xcbf29ce484222325;
    for (size_t cell = 0; cell < held_area(held); cell++)
        digest = (digest ^ held->cells[cell] ^ held_label(held, cell) << 8) * 0x100000001b3;
    return digest;
}

static void read_sample(Sample *sample, const Program *program, OutputStyle style)
{
    enum { MOST_SHORT_LINES = 8 };
    Answer *answer = &sample->answer;
    Context context = {style, .needs_sketch = true};
    read_for_likely_side(answer, program, &context);
    /* Of boards that come for ever, the last was cut off by us. */
    bool is_cut_off = run_overran(&answer->run) && answer->verdict.number > 1;
    for (size_t i = 0; i < MOST_SHORT_LINES && (ends_in_short_line(answer) || (is_cut_off && !i));
         i++) {
        context.end_line = answer->verdict.board.line;
        read_for_likely_side(answer, program, &context);
    }
    sample->digest = digest_of(&answer->sketch.held);
    if (sample->series != SETTLED) /* no probe is ever drawn */
        held_free(&answer->sketch.held);
}

/*
 * A run that passed a limit is not used again, since the limit may be another now. But one that
 * left a survivor stands for all that follow, so that no more are left.
 */
static bool copy_earlier_run(const Samples *samples, Answer *answer, bool may_vary)
{
    if (samples_have_survivor(samples)) {
        answer->run = samples->at[samples->count - 1].answer.run;
        return true;
    }
    for (size_t i = 0; i < samples->count && !may_vary; i++) {
        const Answer *earlier = &samples->at[i].answer;
        if (strcmp(earlier->question.command.at, answer->question.command.at) != 0 ||
            strcmp(earlier->question.input.at, answer->question.input.at) != 0 ||
            run_overran(&earlier->run))
            continue;
        answer->run = earlier->run;
        return true;
    }
    return false;
}

const Sample *samples_take(Samples *samples, Series series, Form form, Request request,
                           Limits limits, bool may_vary)
{
    bool sends_exponent = form_fields(form) & ~form.withheld & FIELD_EXPONENT;
    Sample taken = {.series = series,
                    .answer = {.question = question_for(form, request)},
                    .size_sent =
                        template_value(sends_exponent ? FIELD_EXPONENT : FIELD_SIDE, request, 0),
                    .is_whole = !form.withheld};
    taken.is_copy = copy_earlier_run(samples, &taken.answer, may_vary);
    if (!taken.is_copy) {
        question_start(&taken.answer.question, samples->program, limits, 0);
        taken.answer.run = answer_wait(KEPT_OF_OVERRUN);
    }
    OutputStyle before = samples_style(samples, series);
    read_sample(&taken, samples->program, before);
    samples->at = reserve(samples->at, &samples->capacity, samples->count + 1, sizeof taken);
    Sample *latest = &samples->at[samples->count++];
    *latest = taken;

    /* The new board may show how the others should have been read. */
    OutputStyle style = samples_style(samples, series);
    const Sample *largest = largest_of(samples, series);
    for (Sample *sample = samples->at; sample <= latest && !styles_equal(&style, &before); sample++)
        if (sample->series == series && sample != largest)
            read_sample(sample, samples->program, style);
    return latest;
}

size_t samples_ended_by(const Samples *samples, Ending ending)
{
    size_t count = 0;
    for (size_t i = 0; i < samples->count; i++)
        count += samples->at[i].answer.run.ending == ending;
    return count;
}

bool samples_have_survivor(const Samples *samples)
{
    return samples->count && samples->at[samples->count - 1].answer.run.has_survivor;
}

void samples_free(Samples *samples)
{
    for (size_t i = 0; i < samples->count; i++) {
        if (samples->at[i].is_copy) /* its buffers are the earlier run's */
            samples->at[i].answer.run = (Run){0};
        answer_free(&samples->at[i].answer);
    }
    free(samples->at);
    free(samples->form_text.at);
}
