#include "profile.h"

#include "../template.h"

/*
 * A column too many or too few is a bug, but still shows that the size was understood. Rows are not
 * counted, since text may pass for rows until the margins are known.
 */
static bool has_width(const Sample *sample, uint64_t side)
{
    uint64_t width = sample->answer.verdict.board.size.cols;
    return side > 1 && width > 1 && width + 1 >= side && width <= side + 1;
}

static void follow_sizes(Response *response, const Samples *samples, Series series)
{
    /* Each is a set of the numbers that were sent, as bits. */
    uint64_t answered = 0, as_side = 0, as_exponent = 0;
    bool sizes_differ = false;
    FOR_EACH_SAMPLE (sample, samples, series) {
        if (!answer_has_board(&sample->answer))
            continue;
        uint64_t sent = (uint64_t)1 << sample->size_sent;
        if (!response->boards++)
            response->size = sample->answer.verdict.board.size;
        sizes_differ |= !size_equal(response->size, sample->answer.verdict.board.size);
        answered |= sent;
        as_side |= has_width(sample, sample->size_sent) ? sent : 0;
        as_exponent |= has_width(sample, sent) ? sent : 0;
    }
    response->has_one_size = !sizes_differ && count_bits(answered) > 1;
    if (response->has_one_size)
        return;
    response->sizes = MAX(count_bits(as_side), count_bits(as_exponent));
    response->takes_exponent = count_bits(as_exponent) > count_bits(as_side);
}

static Votes count_votes(const Samples *samples, Series series, uint64_t widest)
{
    Votes votes = {0};
    FOR_EACH_SAMPLE (sample, samples, series) {
        const Verdict *verdict = &sample->answer.verdict;
        if (verdict->holes != 1 || verdict->board.size.cols > widest)
            continue;
        votes.boards++;
        for (unsigned rule = 0; rule < HOLE_RULES; rule++)
            votes.of_rule[rule] +=
                cell_equal(verdict->hole, hole_by_rule(sample->answer.question.request.hole,
                                                       meant_side(verdict->board.size), rule));
    }
    for (unsigned rule = 0; rule < HOLE_RULES; rule++)
        if (votes.of_rule[rule] > votes.of_rule[votes.best_rule])
            votes.best_rule = rule;
    return votes;
}

/* One pair of boards refutes a habit at any size, but it takes a pair at 4x4 to show one. */
static HoleHabit habit_of(const Samples *samples, Series series)
{
    bool any_pair = false, same_board = true, same_hole = true, varies = false;
    FOR_EACH_SAMPLE (a, samples, series)
        FOR_EACH_SAMPLE (b, samples, series) {
            Request first = a->answer.question.request, second = b->answer.question.request;
            bool is_4x4 = first.size.cols == 4 && second.size.cols == 4;
            bool have_boards = answer_has_board(&a->answer) && answer_has_board(&b->answer);
            if (a >= b || a->size_sent != b->size_sent || !(is_4x4 || have_boards))
                continue;
            const Verdict *one = &a->answer.verdict, *other = &b->answer.verdict;
            bool are_tilings = !one->status && !other->status;
            bool holes_agree = cell_equal(one->hole, other->hole);
            any_pair |= is_4x4;
            same_board &= have_boards && a->digest == b->digest;
            same_hole &= are_tilings ? holes_agree : !is_4x4;
            varies |= cell_equal(first.hole, second.hole) && are_tilings && !holes_agree;
        }
    return !any_pair    ? HOLE_HEEDED
           : same_board ? SAME_BOARD
           : same_hole  ? SAME_HOLE
           : varies     ? RANDOM_HOLE
                        : HOLE_HEEDED;
}

Response response_of(const Samples *samples, Series series)
{
    Response response = {.votes = count_votes(samples, series, UINT64_MAX),
                         .habit = habit_of(samples, series)};
    follow_sizes(&response, samples, series);
    /* A wrong program hides its hole on large boards, but most get some 2x2 right. */
    Votes smallest = count_votes(samples, series, 2);
    if (!votes_confirm(&response.votes) && votes_confirm(&smallest))
        response.votes = smallest;
    return response;
}

static bool probes_confirm(const Samples *samples)
{
    Response probes = response_of(samples, samples->chosen);
    return samples->chosen != SETTLED && probes.sizes && votes_confirm(&probes.votes);
}

/* Holes that are drawn at random may have agreed with the probes by chance. */
bool hole_is_in_doubt(const Samples *samples)
{
    Response settled = response_of(samples, SETTLED);
    size_t as_asked = settled.votes.of_rule[0];
    bool are_misplaced = settled.votes.boards > 1 && 2 * as_asked <= settled.votes.boards;
    return form_fields(samples->form) & HOLE_FIELDS &&
           (are_misplaced || (as_asked < ENOUGH_VOTES && !probes_confirm(samples)));
}

static Obstacle obstacle_of(const Samples *samples)
{
    if (!samples->count)
        return NO_SUCH_FILE;
    if (run_never_started(&samples->at->answer.run))
        return CANNOT_START;
    if (samples_have_survivor(samples))
        return LEFT_SURVIVOR;
    /* The settled samples come last, and are not taken unless a probe has brought a board. */
    return samples->at[samples->count - 1].series == SETTLED ? NO_OBSTACLE : NO_BOARD_CAME;
}

/*
 * The labels that a count reaches on a right 4x4. Where one is on many tiles of a larger board, the
 * counter has stuck there, and the label still names a tile on the small boards.
 */
static bool is_early_in_count(Label label)
{
    return label >= '2' && label <= '6';
}

/*
 * One board cannot show that its last tile was left at 0, since the labels then run from 0 as some
 * programs' do. But a program that counts its tiles from 0 has a tile 0 on every board. So if it
 * counts them, and one right board has no tile 0, then 0 is unfilled on all.
 *
 * A right 8x8 with consecutive labels settles that. Labels with gaps may be a count of the calls,
 * or may come from their place. There a tile 0 on the right 2x2 speaks for the second.
 */
static KnownLabels labels_of(const Samples *samples)
{
    KnownLabels known = {0};
    bool is_consecutive = false, counts = false, has_other_labels = false,
         has_board_without_zero = false;
    FOR_EACH_SAMPLE (sample, samples, SETTLED) {
        const Verdict *verdict = &sample->answer.verdict;
        const Meanings *labels = &verdict->labels;
        uint64_t side = verdict->board.size.cols;
        /* A count may skip numbers, as one of all the calls does, but random labels are larger. */
        bool is_in_range = labels->largest <= 2 * side * side;
        if (!known.unfilled && sample->answer.question.request.size.cols == LEAST_LARGE_SIDE &&
            side >= 4 && !is_early_in_count(labels->unfilled))
            known.unfilled = labels->unfilled;
        counts |= side >= LEAST_LARGE_SIDE && labels->largest >= side && is_in_range;
        if (verdict->status || labels->from != FROM_GRID)
            continue;
        is_consecutive |=
            side >= LEAST_LARGE_SIDE && labels->are_consecutive && !is_zero(labels->hole);
        known.are_reused |= labels->has_repeats;
        has_other_labels |= !is_in_range || (side == 2 && labels->zero_is_tile);
        has_board_without_zero |= !labels->zero_is_tile && !is_zero(labels->hole);
    }
    bool seems_to_count = counts && !has_other_labels && has_board_without_zero;
    if (!known.unfilled && !known.are_reused && (is_consecutive || seems_to_count))
        known.unfilled = '0';
    return known;
}

/*
 * How the program misplaces the hole, such as by swapping row and column, if every 8x8 sample shows
 * the same. The sample with its hole at 0,0 is left out, since a swap does not move that one.
 */
static Shift shift_of(const Samples *samples)
{
    Shift shift = SHIFT_UNKNOWN;
    size_t boards = 0, alike = 0;
    FOR_EACH_SAMPLE (sample, samples, SETTLED) {
        Request asked = sample->answer.question.request;
        const Verdict *verdict = &sample->answer.verdict;
        if (asked.size.cols != LEAST_LARGE_SIDE || !asked.hole.row)
            continue;
        bool is_misplaced = verdict->holes == 1 && has_width(sample, asked.size.cols) &&
                            !cell_equal(verdict->hole, asked.hole);
        Shift own = is_misplaced
                        ? holes_shift(asked.hole, verdict->hole, asked.size, samples->form.base)
                        : SHIFT_UNKNOWN;
        shift = boards++ ? shift : own;
        alike += own == shift;
    }
    return boards > 1 && alike == boards ? shift : SHIFT_UNKNOWN;
}

/* Whether each 8x8 has 0 on four cells, and the largest label that a count from 0 would reach. */
static bool shares_zero(const Samples *samples)
{
    size_t boards = 0, alike = 0;
    FOR_EACH_SAMPLE (sample, samples, SETTLED) {
        const HeldBoard *held = &sample->answer.sketch.held;
        size_t zeros = 0, area = held->cols == LEAST_LARGE_SIDE ? held_area(held) : 0;
        for (size_t cell = 0; cell < area; cell++)
            zeros += is_zero(held_label(held, cell));
        boards += area > 0;
        alike += zeros == 4 && sample->answer.verdict.labels.largest + 1 == area / 3;
    }
    return boards > 1 && alike == boards;
}

static Doubts doubts_of(const Samples *samples, const Response *settled)
{
    /* What is far from square may be text, or a layout that was misread, and so shows nothing. */
    Size size = settled->size;
    bool is_board = size.rows <= size.cols + 1 && size.cols <= size.rows + 1;
    bool is_sent_size = form_fields(samples->form) & SIZE_FIELDS;
    return (Doubts){
        .is_guess = !form_is_stated(samples->program->form) && !probes_confirm(samples),
        .ignores_size = is_board && settled->has_one_size && is_sent_size,
        .habit = is_board && hole_is_in_doubt(samples) ? settled->habit : HOLE_HEEDED,
    };
}

static bool takes_zero(const Samples *samples)
{
    FOR_EACH_SAMPLE (sample, samples, SETTLED)
        if (!sample->answer.question.request.hole.row && !samples->form.base &&
            answer_has_board(&sample->answer) && run_is_clean(&sample->answer.run))
            return true;
    return false;
}

Profile profile_of(const Samples *samples)
{
    Response settled = response_of(samples, SETTLED);
    Doubts doubts = doubts_of(samples, &settled);
    return (Profile){
        .obstacle = obstacle_of(samples),
        .form = samples->form,
        .style = samples_style(samples, SETTLED),
        .labels = labels_of(samples),
        .doubts = doubts,
        .can_end =
            samples_ended_by(samples, ENDED_BY_EXIT) || samples_ended_by(samples, ENDED_BY_SIGNAL),
        .size = settled.size,
        .takes_zero = takes_zero(samples),
        .shares_zero = shares_zero(samples),
        .shift = doubts.ignores_size || doubts.habit ? SHIFT_UNKNOWN : shift_of(samples),
    };
}
