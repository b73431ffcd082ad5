#include "probe.h"

#include <stdlib.h>

#include "../template.h"
#include "shell.h"
#include "sighting.h"

enum { PATIENT_TIMEOUTS = 4, MOST_OUTPUT = 4 << 20, ENOUGH_VOTES = 3 };

/*
 * The first two probes of a form send these sizes as they stand, for the program to take as sides
 * or as exponents. Until that is settled no number is above 4, since 2^16 a side exhausts memory.
 */
static const Request first_probe = {{4, 4}, true, {1, 3}}, second_probe = {{2, 2}, true, {1, 1}};

/* As in the first, the numbers fit either base, and each hole rule takes them to another cell. */
static const Request hole_probes[] = {
    {{8, 8}, true, {2, 5}}, {{4, 4}, true, {3, 1}}, {{8, 8}, true, {7, 3}}, {{4, 4}, true, {2, 3}},
    {{8, 8}, true, {5, 6}}, {{4, 4}, true, {2, 1}}, {{8, 8}, true, {1, 2}},
};

/* How much of what comes back follows what was sent. */
typedef enum { NO_BOARD, SOME_BOARD, ONE_SIZE_FITS, HOLE_FOLLOWS, SIZE_FOLLOWS, CONFIRMED } Fit;

typedef struct {
    InputForm form;
    Sighting first; /* the answer to the first probe */
    unsigned sizes; /* how many different ones came back as asked */
    unsigned holes_read, votes[HOLE_RULES], best_rule;
    Fit fit;
} Trial;

typedef struct {
    Program program;
    const char *command; /* the user's */
    Probes *probes;
    unsigned timeouts;
    double slowest; /* of the runs that ended by themselves */
    Trial best;
} Prober;

static void note_ending(Prober *prober, InputForm form, Request request, Result result)
{
    Convention convention = prober->program.convention;
    Way run = {.result = result};
    if (form.as_arguments)
        shell_fill(&run.command, convention.command, request, convention.base);
    else
        template_fill_input(&run.input, convention.input, request, convention.base);
    ways_add(&prober->probes->endings, run);
}

/* Some right programs spin on input that they cannot read, so timeouts get cheap but never end the
 * search. */
static Sighting ask(Prober *prober, InputForm form, Request request)
{
    Program *program = &prober->program;
    program->convention = form_convention(form, prober->command, &prober->probes->text);
    Program hurried = *program;
    if (prober->timeouts >= PATIENT_TIMEOUTS)
        hurried.limits.seconds = MIN(program->limits.seconds, MAX(0.25, 3 * prober->slowest));
    Result result;
    Sighting seen = sight(&hurried, request, &result);
    prober->timeouts += result.ending == ENDED_BY_TIMEOUT;
    prober->slowest = MAX(prober->slowest, seen.overran ? 0 : result.seconds);
    prober->probes->found |= seen.size.cols != 0;
    if (prober->probes->found)
        result_free(&result);
    else
        note_ending(prober, form, request, result);
    return seen;
}

/* A board votes for the rule that would put its hole there. */
static void count_vote(Trial *trial, Sighting seen)
{
    uint64_t side = sighting_meant_side(seen);
    trial->holes_read += seen.has_hole;
    for (unsigned rule = 0; seen.has_hole && rule < HOLE_RULES; rule++)
        if (cell_equal(seen.hole, hole_by_rule(seen.asked.hole, side, rule)) &&
            ++trial->votes[rule] > trial->votes[trial->best_rule])
            trial->best_rule = rule;
}

static void find_size_rule(Prober *prober, Trial *trial)
{
    Sighting first = trial->first, second = ask(prober, trial->form, second_probe);
    /* A 2x2 with a row and a column too many would else pass for a 4x4 with too few. */
    bool second_is_4x4 = size_equal(second.size, (Size){4, 4});
    bool second_is_2x2 = sighting_has_side(second, 2) || size_equal(second.size, (Size){3, 3});
    unsigned as_side = (unsigned)sighting_has_side(first, 4) + second_is_2x2;
    unsigned as_exponent = (unsigned)sighting_has_side(first, 16) + second_is_4x4;
    bool is_sent = !(prober->program.convention.withheld & SIZE_FIELDS);
    trial->sizes = is_sent && !size_equal(first.size, second.size) ? MAX(as_side, as_exponent) : 0;
    trial->form.takes_exponent = trial->sizes && as_exponent > as_side;
    trial->fit = first.size.cols || second.size.cols ? SOME_BOARD : NO_BOARD;
}

/* A wrong board often hides its hole, so several are asked for, unless the size is not heeded
 * either. */
static void find_hole_rule(Prober *prober, Trial *trial)
{
    count_vote(trial, trial->first);
    uint64_t last_digest = trial->first.digest;
    for (size_t i = 0; i < LENGTH(hole_probes); i++) {
        unsigned votes = trial->votes[trial->best_rule];
        if (votes == ENOUGH_VOTES || (!trial->sizes && (!votes || votes < trial->holes_read)))
            return;
        if (hole_probes[i].size.rows > 4 && trial->sizes < 2)
            continue;
        Sighting seen = ask(prober, trial->form, hole_probes[i]);
        count_vote(trial, seen);
        if (seen.size.rows != 4)
            continue;
        if (seen.digest == last_digest)
            return; /* the very same board for another hole */
        last_digest = seen.digest;
    }
}

/* Asks all that is worth asking in a form whose first probe has been made. */
static void pursue(Prober *prober, Trial *trial)
{
    find_size_rule(prober, trial);
    if (!(prober->program.convention.withheld & HOLE_FIELDS))
        find_hole_rule(prober, trial);
    if (trial->votes[trial->best_rule] == ENOUGH_VOTES) {
        trial->form.hole_rule = trial->best_rule;
        trial->fit = trial->sizes ? CONFIRMED : HOLE_FOLLOWS;
    } else if (trial->sizes) {
        trial->fit = trial->sizes > 1 ? SIZE_FOLLOWS : ONE_SIZE_FITS;
    }
}

/* Whether the board has a size that was asked for, and no hole where none was. */
static bool is_promising(Sighting seen)
{
    Trial trial = {0};
    count_vote(&trial, seen);
    return (sighting_has_side(seen, 4) || sighting_has_side(seen, 16)) &&
           trial.votes[trial.best_rule] == trial.holes_read;
}

/* Of two forms that fit alike, one is better if it sends no needless size, or leads to no error. */
static unsigned merit(const Trial *trial)
{
    bool is_better = trial->fit == HOLE_FOLLOWS
                         ? trial->form.numbers == HOLE_ALONE
                         : trial->fit == SIZE_FOLLOWS && trial->first.is_clean;
    return 2 * trial->fit + is_better;
}

/*
 * Promising forms are pursued at once, and others that brought a board later: that may be a
 * demonstration. Under `insist` all are, for a program that fails at the first probe's size.
 */
static void try_forms(Prober *prober, const InputForm *forms, size_t count, bool insist)
{
    Trial *trials = allocate(count, sizeof *trials), *best = &prober->best;
    for (size_t turn = 0; turn < 2 * count && best->fit < CONFIRMED; turn++) {
        Trial *trial = &trials[turn % count];
        if (turn < count)
            *trial = (Trial){forms[turn], .first = ask(prober, forms[turn], first_probe)};
        bool is_due = turn < count ? is_promising(trial->first)
                                   : !trial->fit && (insist || trial->first.size.cols);
        if (is_due)
            pursue(prober, trial);
        if (trial->fit == CONFIRMED)
            *best = *trial;
    }
    for (size_t i = 0; i < count; i++)
        if (merit(&trials[i]) > merit(best))
            *best = trials[i];
    free(trials);
}

/* From 0, if the first probe brings another board in this form, up to 3 for a clean run. */
static unsigned how_it_fares(Sighting seen, const Trial *trial)
{
    return size_equal(seen.size, trial->first.size) ? 1u + !seen.overran + seen.is_clean : 0;
}

/* Closing zeros stay only for a program that fares worse without them, and with a single one. */
static InputForm with_least_closing(Prober *prober, const Trial *trial)
{
    InputForm form = trial->form, raw = form;
    if (form.closing != CLOSING_ZEROS)
        return form;
    raw.takes_exponent = false;
    raw.hole_rule = 0;
    raw.closing = NO_CLOSING;
    unsigned with = how_it_fares(trial->first, trial);
    unsigned without = how_it_fares(ask(prober, raw, first_probe), trial);
    if (without >= with)
        form.closing = NO_CLOSING;
    raw.closing = CLOSING_ZERO;
    if (MAX(with, without) < 3 &&
        how_it_fares(ask(prober, raw, first_probe), trial) > MAX(with, without))
        form.closing = CLOSING_ZERO;
    return form;
}

void probe(const Program *program, Probes *probes)
{
    Prober prober = {*program, program->convention.command, .probes = probes};
    /* These boards are tiny, and a program that waits for other input should not cost much. */
    double seconds = program->limits.seconds;
    prober.program.limits = (Limits){MIN(seconds, MAX(2, seconds / 2)), MOST_OUTPUT};

    InputForm rarer[MOST_FORMS];
    try_forms(&prober, common_forms, COMMON_FORMS, true);
    if (prober.best.fit < CONFIRMED)
        try_forms(&prober, rarer, forms_list_rarer(rarer), false);
    ways_sort(&probes->endings);
    probes->confirmed = prober.best.fit == CONFIRMED;
    probes->form = probes->found ? with_least_closing(&prober, &prober.best) : *common_forms;
    probes->convention = form_convention(probes->form, prober.command, &probes->text);
}

void probes_free(Probes *probes)
{
    free(probes->text.at);
    ways_free(&probes->endings);
}
