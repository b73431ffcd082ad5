#include "phrases.h"

#include <stdlib.h>

#include "../template.h"

void word_form(Buffer *out, const Test *test)
{
    Form form = test->profile.form;
    form_as_options(out, form, !form.input || form.withheld || test->samples.choices.as_arguments);
}

/* A program that reads a hole and does not use it may still refuse 0. */
void word_own_terms(Buffer *out, const Test *test, bool always_with_command)
{
    const Profile *profile = &test->profile;
    Form form = {
        .command = profile->form.command, .input = profile->form.input, .base = profile->form.base};
    Buffer command = {0}, input = {0};
    if (test->doubts.habit) {
        template_fix_hole(&command, form.command, !profile->takes_zero);
        template_fix_hole(&input, form.input ? form.input : "", !profile->takes_zero);
        form = (Form){buffer_string(&command), .input = form.input ? buffer_string(&input) : NULL};
    }
    form_as_options(out, form,
                    always_with_command || strcmp(form.command, test->program.form.command) != 0);
    if (test->doubts.ignores_size)
        buffer_printf(out, " --size %" PRIu64, meant_side(profile->size));
    free(command.at);
    free(input.at);
}

void word_ignoring(Buffer *out, const Test *test)
{
    static const char *const habits[] = {
        [HOLE_HEEDED] = "",
        [SAME_BOARD] = "the board was the same whatever hole it was given",
        [SAME_HOLE] = "the hole was in the same place whatever hole it was given",
        [RANDOM_HOLE] = "it put the hole in different places for the same input"};
    HoleHabit habit = test->doubts.habit;
    if (!test->doubts.ignores_size)
        buffer_printf(out, "%s", habits[habit]);
    else if (habit == SAME_BOARD)
        buffer_printf(out, "it printed the same " SIZE_FORMAT " board whatever it was given",
                      SIZE_ARGS(test->profile.size));
    else
        buffer_printf(out, "its board was " SIZE_FORMAT " whatever size was asked for%s%s",
                      SIZE_ARGS(test->profile.size), habit ? ", and " : "", habits[habit]);
}

const char *word_ending(Buffer *out, const Run *run)
{
    switch (run->ending) {
    case ENDED_BY_SIGNAL:
        buffer_printf(out, "the program was ended by signal %d (%s)", run->code,
                      strsignal(run->code));
        return "signal";
    case ENDED_BY_TIMEOUT:
        buffer_printf(out, "%s at the time limit of %.3g s",
                      run->left_child
                          ? "the program had ended, but a process that it started was still running"
                          : "the program was still running",
                      run->limits.seconds);
        return "timeout";
    case ENDED_BY_FLOOD:
        buffer_printf(out, "the program printed more than %.3g MiB",
                      (double)run->limits.bytes / (1 << 20));
        return "output";
    default:
        buffer_printf(out, "the program ended with status %d", run->code);
        return "exit";
    }
}

void word_survivor(Buffer *out)
{
    buffer_printf(out, "a process passed a limit and could not be ended, so this program's test "
                       "stops. That happens under sudo, setsid and timeout(1); there, give it a "
                       "limit of its own, no longer than --time-limit");
}

const char *word_obstacle(Buffer *out, const Test *test)
{
    Way way;
    if (!test_ways(test, &way, 1)) {
        buffer_printf(out, "cannot start: %s", strerror(test->samples.file_error));
        return fault_name(FAULT_UNREADABLE);
    }
    const Run *run = &way.example->run;
    if (test->profile.obstacle == LEFT_SURVIVOR) {
        word_survivor(out);
        return "timeout";
    }
    if (test->profile.obstacle == CANNOT_START) {
        buffer_printf(out, "cannot start: sh says that %s",
                      run->code == NOT_FOUND
                          ? "a command was not found; for a file here, give --run ./NAME or --run "
                            "'python3 NAME'"
                          : "a file cannot be run; it may need chmod +x, a compiler, or an "
                            "interpreter as in --run 'python3 NAME'");
        return "exit";
    }
    buffer_printf(out, "no board came back for any usual form of input");
    if (run->output.length && (run_is_clean(run) || run_overran(run)))
        buffer_printf(out, " (the reader says: %s)", way.example->verdict.faults.kept->message);
    if (run_is_clean(run))
        return fault_name(FAULT_UNREADABLE);
    buffer_printf(out, "; in %zu of the tries, ", way.runs);
    return word_ending(out, run);
}

static void word_observation(Buffer *out, Observation seen, const Clues *clues)
{
    static const char *const facts[] = {
        [HOLE_IN_BOARD] = "the hole is in",
        [HOLE_IN_CALL] = "an unfinished call has its own hole in",
        [UNLIKE_CELL] = "one cell of the first wrong tile is unlike the other two, and it is in",
        [EMPTY_CELL] = "a tile lacks one cell, and it is the one in",
        [EMPTY_CALL] = "cells are left unfilled in"};
    const char *noun = seen.count == clues->answers ? "wrong answer" : "wrong board";
    if (!seen.count)
        return;
    if (seen.count > 2)
        buffer_printf(out, " In all %zu %ss", seen.count, noun);
    else
        buffer_printf(out, " In %s %s%s", seen.count == 1 ? "the one" : "both", noun,
                      plural(seen.count));
    buffer_printf(out, " at " SIZE_FORMAT ", %s the %s quarter%s.", clues->side, clues->side,
                  facts[seen.clue], quarter_name(seen.quarter),
                  clues->side > 4 ? " of its 4x4 square" : "");
}

void word_pattern(Buffer *out, const Test *test)
{
    Pattern pattern = test_pattern(test);
    word_observation(out, pattern.hole, &test->results.clues);
    word_observation(out, pattern.damage, &test->results.clues);
    if (pattern.branch)
        buffer_printf(out, " The usual cause is a slip in the lines for that quarter.");
    else if (pattern.hole.count)
        buffer_printf(out, " The slip may be in the lines for either quarter.");
}

/* How many runs of digits in the text are longer than any label of the board should be. */
static uint64_t count_long_numbers(Span text, size_t digits)
{
    uint64_t count = 0;
    for (size_t at = 0, end; at < text.length; at = end + 1) {
        end = span_skip(text, at, "0123456789");
        count += end - at > digits;
    }
    return count;
}

void word_likely_cause(Buffer *out, const Test *test, const Answer *answer)
{
    const Verdict *verdict = &answer->verdict;
    uint64_t side = answer->question.request.size.rows, tiles = side * side / 3;
    size_t digits = (size_t)snprintf(NULL, 0, "%" PRIu64, tiles);
    bool is_misshapen = verdict->has_ragged_rows || !answer_has_board(answer);
    if (test->doubts.is_guess)
        return;
    if (is_misshapen && digits > 1 &&
        count_long_numbers(answer_from_line(answer, verdict->board.line), digits + 1) >= side / 2)
        buffer_printf(out,
                      " Its labels seem to run together. The %" PRIu64
                      " tiles need numbers of %zu digits, and so "
                      "fields of %zu, as with %%%zud.",
                      tiles, digits, digits + 1, digits + 1);
    if (test->profile.shift && verdict->faults.kept->kind == FAULT_HOLE)
        buffer_printf(out, " Two 8x8 boards have the hole misplaced alike, and that is %s.",
                      holes_shift_in_words(test->profile.shift));
    if (test->profile.shares_zero && verdict->faults.kept->kind != FAULT_SIZE)
        buffer_printf(out, " On the 8x8 boards the hole and one tile are both 0: the counter may "
                           "start at 0, which also marks the hole.");
}

const char *word_way_round_ending(Buffer *options, const Test *test)
{
    const Answer *failure = test->results.first_failure;
    const Cases *cases = test->results.cases;
    if (!failure || failure->verdict.status)
        return NULL;
    const Run *run = &failure->run;
    bool floods_output = run->ending == ENDED_BY_FLOOD && run->output.length > run->errors.length;
    if (run->ending != ENDED_BY_EXIT && !floods_output)
        return NULL;
    Form form = test->profile.form;
    Buffer command = {0};
    uint64_t side = cases->at[cases->count - 1].size.rows;
    bool needs_subshell = strpbrk(form.command, ";&|#\n") || !strncmp(form.command, "exec ", 5);
    /* Only a line's end closes a comment. */
    const char *closing = strpbrk(form.command, "#\n") ? "\n)" : " )";
    buffer_printf(&command, "%s%s%s", needs_subshell ? "( " : "", form.command,
                  needs_subshell ? closing : "");
    buffer_printf(&command, floods_output ? " | head -c %" PRIu64 : "; true",
                  MAX(100000, 16 * side * side));
    form.command = command.at;
    form_as_options(options, form, true);
    buffer_printf(options, "%s", test->program.size_options);
    free(command.at);
    return floods_output ? "A program that goes on printing after its board usually asks again "
                           "when its input ends. To cut that off"
                         : "To judge only the boards, whatever the status";
}

static void word_allowance(Buffer *out, const char *allowance, size_t needed, size_t passed)
{
    if (needed == passed && needed)
        buffer_printf(out, ", %s", allowance);
    else if (needed)
        buffer_printf(out, ", %zu of them %s", needed, allowance);
}

void word_score(Buffer *out, const Test *test)
{
    Score score = test_score(test);
    Status status = test_status(test);
    buffer_printf(out, "%s: %s: %zu of %zu case%s passed", test_name(test), status_name(status),
                  score.passed, score.cases, plural(score.cases));
    /* The probes cannot tell these two from a swap and a mirror, which would be bugs. */
    unsigned rule = test->doubts.habit ? 0 : test->samples.choices.hole_rule;
    if (score.passed && rule & COLUMN_FIRST)
        buffer_printf(out, ", taking the column first");
    if (score.passed && rule & FROM_BOTTOM)
        buffer_printf(out, ", counting rows from the bottom");
    word_allowance(out, "after splitting", score.passed_split, score.passed);
    word_allowance(out, "taking 0 for a tile", score.passed_zero, score.passed);
    word_allowance(out, "judging only the last of several boards", score.passed_last, score.passed);
    if (score.right_boards > score.passed)
        buffer_printf(out, "; the board was right in %zu of the %zu that were run",
                      score.right_boards, score.run);
    if (score.run < score.cases && !test->profile.obstacle)
        buffer_printf(out, "; %zu not run", score.cases - score.run);
    if (score.unjudged)
        buffer_printf(out, "; %zu board%s could not be judged", score.unjudged,
                      plural(score.unjudged));
    if (status && test_ignored(test))
        buffer_printf(out, "; it ignores the %s", test_ignored(test));
}
