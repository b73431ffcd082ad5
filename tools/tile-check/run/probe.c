#include "probe.h"

#include <errno.h>
#include <unistd.h>

#include "../template.h"
#include "profile.h"

enum { PATIENT_RUNS = 4, MOST_OUTPUT = 4 << 20, HURRIED_OUTPUT = 512 << 10 };

/*
 * The first two probes of a form send these sizes as they stand, for the program to take as sides
 * or as exponents. Until that is settled no number is above 4, since 2^16 a side exhausts memory.
 */
static const Request first_probe = {{4, 4}, true, {1, 3}}, second_probe = {{2, 2}, true, {1, 1}};

/*
 * The requests that show how a program means the hole's two numbers. No number is 0 or the side, so
 * the hole is on the board whether the program counts from 0 or from 1. And the two numbers differ,
 * so that swapping them, or counting rows from the bottom, puts the hole in another cell. The 16x16
 * comes first: it shows which lines are text, and text may hide a small board's hole.
 */
static const Request hole_probes[] = {
    {{16, 16}, true, {2, 5}}, {{8, 8}, true, {2, 5}}, {{4, 4}, true, {3, 1}},
    {{8, 8}, true, {7, 3}},   {{4, 4}, true, {2, 3}}, {{8, 8}, true, {5, 6}},
    {{4, 4}, true, {2, 1}},   {{8, 8}, true, {1, 2}},
};

/* How much of what comes back follows what was sent. */
typedef enum { NO_BOARD, SOME_BOARD, ONE_SIZE_FITS, HOLE_FOLLOWS, SIZE_FOLLOWS, CONFIRMED } Fit;

/* One form that is being tried. */
typedef struct {
    Series series;
    Choices choices;
    size_t first;   /* the index of its first probe among the samples */
    Fit fit;        /* NO_BOARD until it is pursued */
    bool has_voted; /* on the smallest boards */
} Attempt;

/*
 * These boards are tiny, so a program that waits for other input should not cost much. Some right
 * programs spin on input that they cannot read, or print for ever. So after a few such runs that
 * limit is lowered, but the search goes on.
 */
static Limits limits_for_probe(const Samples *samples)
{
    double given = samples->program->limits.seconds, slowest = 0;
    size_t timeouts = samples_ended_by(samples, ENDED_BY_TIMEOUT);
    size_t floods = samples_ended_by(samples, ENDED_BY_FLOOD);
    for (size_t i = 0; i < samples->count; i++) {
        const Run *run = &samples->at[i].answer.run;
        slowest = MAX(slowest, run_overran(run) ? 0 : run->seconds);
    }
    double patient = MIN(given, MAX(2, given / 2)), hurried = MAX(0.25, 3 * slowest);
    return (Limits){timeouts < PATIENT_RUNS ? patient : MIN(patient, hurried),
                    floods < PATIENT_RUNS ? MOST_OUTPUT : HURRIED_OUTPUT};
}

static const Answer *ask(Samples *samples, Series series, Choices choices, Request request)
{
    Form form = form_of_choices(choices, samples->program->form.command, &samples->form_text);
    return &samples_take(samples, series, form, request, limits_for_probe(samples), false)->answer;
}

/* A wrong board often hides its hole, so several are asked for while the size is heeded. */
static bool is_worth_more_holes(const Response *seen)
{
    size_t votes = seen->votes.of_rule[seen->votes.best_rule];
    bool all_agree = votes && votes == seen->votes.boards;
    return !votes_confirm(&seen->votes) && seen->habit != SAME_BOARD && (seen->sizes || all_agree);
}

/* Asks all that is worth asking in a form whose first probe has been made. */
static void pursue(Samples *samples, Attempt *attempt)
{
    Choices *choices = &attempt->choices;
    bool has_size = sends_size(*choices), has_hole = sends_hole(*choices);
    bool knows_size = has_size && response_of(samples, attempt->series).sizes;
    ask(samples, attempt->series, *choices, second_probe);
    Response seen = response_of(samples, attempt->series);
    /* A 4x4 for both may come from a program that knows only the exponents 1 and 2. */
    if (has_size && seen.has_one_size && seen.size.cols == 4) {
        ask(samples, attempt->series, *choices, (Request){{1, 1}, true, {1, 1}});
        seen = response_of(samples, attempt->series);
    }
    choices->takes_exponent = has_size && seen.takes_exponent;
    for (size_t i = 0; has_hole && i < LENGTH(hole_probes) && is_worth_more_holes(&seen); i++) {
        if (hole_probes[i].size.rows > 4 && !(knows_size && seen.sizes))
            continue;
        ask(samples, attempt->series, *choices, hole_probes[i]);
        seen = response_of(samples, attempt->series);
    }
    unsigned sizes = has_size ? seen.sizes : 0;
    if (has_hole && votes_confirm(&seen.votes)) {
        choices->hole_rule = seen.votes.best_rule;
        attempt->fit = sizes ? CONFIRMED : HOLE_FOLLOWS;
    } else {
        attempt->fit = sizes > 1     ? SIZE_FOLLOWS
                       : sizes       ? ONE_SIZE_FITS
                       : seen.boards ? SOME_BOARD
                                     : NO_BOARD;
    }
}

/* Whether the first board has a size that was asked for, and no hole where none was. */
static bool is_promising(const Samples *samples, const Attempt *attempt)
{
    Response seen = response_of(samples, attempt->series);
    return seen.sizes && seen.votes.of_rule[seen.votes.best_rule] == seen.votes.boards;
}

/* Of two forms that fit alike, one is better if it sends no needless size, or leads to no error. */
static unsigned merit(const Samples *samples, const Attempt *attempt)
{
    bool is_better =
        attempt->fit == HOLE_FOLLOWS
            ? attempt->choices.items == HOLE_ALONE
            : attempt->fit == SIZE_FOLLOWS && run_is_clean(&samples->at[attempt->first].answer.run);
    return 2 * attempt->fit + is_better;
}

/*
 * Tries the forms from `start` up to `end`, until one is confirmed. Promising ones are pursued at
 * once, and others that brought a board later: that may be a demonstration. The common forms are
 * all pursued in the end, for a program that fails at the first probe's size.
 */
static Attempt try_forms(Samples *samples, const Choices *forms, size_t start, size_t end,
                         Attempt best)
{
    Attempt attempts[MOST_FORMS];
    for (size_t i = start; i < end; i++) {
        Attempt *attempt = &attempts[i];
        *attempt = (Attempt){
            .series = i + 1, .choices = forms[i], .first = samples->count, .fit = NO_BOARD};
        ask(samples, attempt->series, forms[i], first_probe);
        if (run_never_started(&samples->at->answer.run))
            return best;
        if (is_promising(samples, attempt))
            pursue(samples, attempt);
        if (attempt->fit == CONFIRMED)
            return *attempt;
    }
    for (size_t i = start; i < end && best.fit < CONFIRMED; i++) {
        Attempt *attempt = &attempts[i];
        if (!attempt->fit &&
            (i < COMMON_FORMS || answer_has_board(&samples->at[attempt->first].answer)))
            pursue(samples, attempt);
        best = merit(samples, attempt) > merit(samples, &best) ? *attempt : best;
    }
    return best;
}

/*
 * The last resort for a form in which only the size follows: the 2x2 with each hole of either base.
 * If that confirms no rule either, the likeliest is taken, unless the hole plays no part at all.
 */
static void ask_smallest_boards(Samples *samples, Attempt *attempt)
{
    static const Cell holes[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}};
    if (attempt->fit != SIZE_FOLLOWS || !sends_hole(attempt->choices) || attempt->has_voted)
        return;
    attempt->has_voted = true;
    for (size_t i = 0; i < LENGTH(holes); i++)
        if (attempt->choices.takes_exponent || !cell_equal(holes[i], second_probe.hole))
            ask(samples, attempt->series, attempt->choices, (Request){{2, 2}, true, holes[i]});
    Response seen = response_of(samples, attempt->series);
    attempt->choices.hole_rule = seen.habit ? 0 : seen.votes.best_rule;
    if (votes_confirm(&seen.votes))
        attempt->fit = CONFIRMED;
}

/* How the first probe goes in a variant of the best form, from worst to best. */
typedef enum { OTHER_BOARD, OVERRUNS, ENDS_BADLY, ENDS_WELL } Going;

static Going going_of(const Answer *answer, uint64_t width)
{
    if (answer->verdict.board.size.cols != width)
        return OTHER_BOARD;
    return run_overran(&answer->run)    ? OVERRUNS
           : run_is_clean(&answer->run) ? ENDS_WELL
                                        : ENDS_BADLY;
}

/*
 * The first forms end with a case of zeros, "0 0 0", for programs that read until a size of 0. Most
 * do not need it, and it would clutter the form that is reported. So the first probe is repeated
 * with no closing. While it has not ended well, it is then tried with a single 0, and with an "n"
 * if it has brought a board. The first that goes best is kept.
 */
static Closing best_closing(Samples *samples, const Attempt *best)
{
    static const Closing others[] = {NO_CLOSING, CLOSING_ZERO, CLOSING_N};
    const Answer *first = &samples->at[best->first].answer;
    uint64_t width = first->verdict.board.size.cols;
    Going going = going_of(first, width);
    Closing found = best->choices.closing, kept = found;
    Choices variant = best->choices;
    variant.takes_exponent = false;
    variant.hole_rule = 0;
    for (size_t i = 0; i < LENGTH(others) && (going < ENDS_WELL || !i); i++) {
        variant.closing = others[i];
        if (others[i] == CLOSING_N ? !width || found == CLOSING_N : found != CLOSING_ZEROS)
            continue;
        Going other = going_of(ask(samples, MOST_FORMS + 1 + i, variant, first_probe), width);
        if (other > going || (other == going && others[i] == NO_CLOSING)) {
            kept = others[i];
            going = other;
        }
    }
    return kept;
}

/*
 * A program that waits for its "y" or "n" for ever may have its board still in a buffer. So if some
 * probe timed out and none brought a board, the forms for standard input get that closing too.
 * Returns the new count of forms.
 */
static size_t add_forms_with_n(const Samples *samples, Choices *forms, size_t count)
{
    if (!samples_ended_by(samples, ENDED_BY_TIMEOUT))
        return count;
    for (size_t i = 0; i < COMMON_FORMS; i++)
        if (forms[i].closing == NO_CLOSING && !forms[i].as_arguments) {
            forms[count] = forms[i];
            forms[count++].closing = CLOSING_N;
        }
    return count;
}

/* False if no probe brings a board. */
static bool find_form(Samples *samples)
{
    Choices forms[MOST_FORMS];
    size_t count = forms_list(forms);
    Attempt best = try_forms(samples, forms, 0, COMMON_FORMS, (Attempt){0});
    ask_smallest_boards(samples, &best);
    if (best.fit < CONFIRMED && !run_never_started(&samples->at->answer.run))
        best = try_forms(samples, forms, COMMON_FORMS, count, best);
    if (!best.fit)
        best = try_forms(samples, forms, count, add_forms_with_n(samples, forms, count), best);
    ask_smallest_boards(samples, &best);
    if (!best.fit)
        return false;
    best.choices.closing = best_closing(samples, &best);
    samples->chosen = best.series;
    samples->choices = best.choices;
    samples->form =
        form_of_choices(best.choices, samples->program->form.command, &samples->form_text);
    return true;
}

/* One run that passes a limit may be a bug for that hole. After two, more would cost too much. */
static bool is_worth_more_samples(const Samples *samples)
{
    size_t overruns = 0;
    FOR_EACH_SAMPLE (sample, samples, SETTLED)
        overruns += run_overran(&sample->answer.run);
    return overruns < 2 && !(samples->count && run_never_started(&samples->at->answer.run));
}

/* False if the runs leave no point in asking for more. */
static bool take_settled(Samples *samples, const Request *requests, size_t count, bool may_vary)
{
    for (size_t i = 0; i < count && is_worth_more_samples(samples); i++) {
        Request request = requests[i];
        request.has_hole = form_fields(samples->form) & HOLE_FIELDS;
        samples_take(samples, SETTLED, samples->form, request, samples->program->limits, may_vary);
    }
    return is_worth_more_samples(samples);
}

void probe(Samples *samples)
{
    /* The 2x2 has a tile 0 only if the labels count from 0, whatever bug the recursion has. */
    static const Request usual[] = {{{8, 8}, true, {0, 0}},
                                    {{8, 8}, true, {2, 5}},
                                    {{8, 8}, true, {7, 3}},
                                    {{2, 2}, true, {1, 1}}};
    /* For a program with a small board in its source, or one that heeds the hole only at 2x2. */
    static const Request small[] = {{{4, 4}, true, {1, 3}},
                                    {{4, 4}, true, {3, 1}},
                                    {{4, 4}, true, {2, 2}},
                                    {{2, 2}, true, {0, 1}}};
    const Program *program = samples->program;
    samples->form = program->form;
    samples->file_error = program->file && access(program->file, F_OK) != 0 ? errno : 0;
    if (samples->file_error || (!form_is_stated(program->form) && !find_form(samples)) ||
        !take_settled(samples, usual, LENGTH(usual), false))
        return;
    /* A program that takes the side for an exponent has shown that by now, and is not sent 16. */
    Response seen = response_of(samples, SETTLED);
    bool is_safe = seen.sizes > 1 || (seen.sizes && seen.size.cols >= LEAST_LARGE_SIDE - 1);
    bool is_misunderstood = seen.takes_exponent && !(form_fields(samples->form) & FIELD_EXPONENT);
    if (is_safe && !is_misunderstood && !take_settled(samples, hole_probes, 1, false))
        return;
    if ((hole_is_in_doubt(samples) || !seen.sizes) &&
        take_settled(samples, small, LENGTH(small), false) && hole_is_in_doubt(samples))
        take_settled(samples, small, LENGTH(small), true);
}
