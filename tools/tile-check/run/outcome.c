#include "outcome.h"

#include <stdlib.h>

Status outcome_status(const Outcome *outcome)
{
    Score score = outcome_score(outcome);
    if (!score.boards && !outcome->probes.found)
        return STATUS_TROUBLE;
    return score.passed == score.cases ? STATUS_YES : STATUS_NO;
}

void outcome_free(Outcome *outcome)
{
    probes_free(&outcome->probes);
    habits_free(&outcome->habits);
    grade_free(&outcome->grade);
}

void outcome_input(Buffer *out, const Outcome *outcome)
{
    Convention convention = outcome->program.convention;
    convention_as_options(out, convention, !convention.input || convention.withheld);
}

static void word_excuse(Buffer *out, const char *excuse, size_t needed, size_t passed)
{
    if (needed == passed && needed)
        buffer_printf(out, ", %s", excuse);
    else if (needed)
        buffer_printf(out, ", %zu of them %s", needed, excuse);
}

void outcome_in_brief(Buffer *out, const Outcome *outcome)
{
    Score score = outcome_score(outcome);
    Status status = outcome_status(outcome);
    buffer_printf(out, "%s: %s: %zu of %zu case%s passed", outcome_name(outcome),
                  status_name(status), score.passed, score.cases, plural(score.cases));
    /* The probes cannot tell these two from a swap and a mirror, which would be bugs. */
    unsigned rule = outcome->habits.ignores_hole ? 0 : outcome->probes.form.hole_rule;
    if (score.passed && rule & COLUMN_FIRST)
        buffer_printf(out, ", taking the column first");
    if (score.passed && rule & FROM_BOTTOM)
        buffer_printf(out, ", counting rows from the bottom");
    word_excuse(out, "after splitting", score.passed_split, score.passed);
    word_excuse(out, "taking 0 for a tile", score.passed_zero, score.passed);
    if (status && habits_ignored(&outcome->habits))
        buffer_printf(out, "; it ignores the %s", habits_ignored(&outcome->habits));
}

/* Reading for a size cuts rows that run on into boards of that height, and a list to fit. */
static void restore_size(Verdict *verdict, const Program *program, const Failure *failure)
{
    Size asked = failure->request->size;
    bool may_be_cut =
        verdict->faults.kept->kind == FAULT_SIZE && verdict->board.size.cols == asked.cols;
    Verdict whole = program_read(program, failure->result, *failure->request, 0, 1);
    Size size = whole.board.size;
    if (!size.cols || size_equal(size, asked) || (whole.status && !may_be_cut)) {
        verdict_free(&whole);
        return;
    }
    verdict_free(verdict);
    *verdict = whole;
    verdict->status = STATUS_NO;
    faults_clear(&verdict->faults);
    faults_add(&verdict->faults, FAULT_SIZE, NOWHERE, whole.board.line,
               "the board is " SIZE_FORMAT ", not " SIZE_FORMAT, SIZE_ARGS(size), SIZE_ARGS(asked));
}

static void word_case(Failure *failure, const Outcome *outcome)
{
    const Verdict *verdict = &failure->verdict;
    Buffer *message = &failure->message;
    if (result_is_clean(failure->result)) {
        failure->kind = fault_name(verdict->faults.kept->kind);
        fault_in_words(message, verdict->faults.kept, verdict->faults.base);
        return;
    }
    failure->kind = ending_in_words(message, failure->result);
    if (!verdict->status)
        buffer_printf(message, ", though its board is right");
    if (!verdict->status && failure->result->ending == ENDED_BY_EXIT) {
        Buffer lenient = {0};
        buffer_printf(&lenient, "%s; true", outcome->program.convention.command);
        buffer_printf(message, "; to let that pass, use --run");
        buffer_quote(message, lenient.at);
        free(lenient.at);
    }
}

/* The steps of a program that answers another question are all wrong, and say nothing. */
static void examine_case(Failure *failure, const Outcome *outcome, unsigned base)
{
    const Grade *grade = &outcome->grade;
    Program program = outcome->program;
    program.options.base = base;
    program.rules.explain = !habits_ignored(&outcome->habits);
    failure->request = grade->smallest;
    failure->result = &grade->smallest_result;
    failure->verdict =
        program_judge(&program, failure->result, *grade->smallest, outcome->most_faults);
    if (failure->verdict.status == STATUS_NO)
        restore_size(&failure->verdict, &program, failure);
    word_case(failure, outcome);

    size_t first = 0, end = cases_end_of_size(outcome->cases, 0);
    while (outcome->cases->at + end <= grade->smallest)
        end = cases_end_of_size(outcome->cases, first = end);
    if (end <= grade->counted && program.rules.explain && !program.lessons.why_moved)
        failure->branch = suspicion_branch(&grade->suspicion, end - first, &failure->evidence);
}

static void word_no_board(Failure *failure)
{
    const Result *result = failure->result;
    buffer_printf(&failure->message, NO_BOARD_TEXT);
    if (!result_is_clean(result)) {
        buffer_printf(&failure->message, "; ");
        failure->kind = ending_in_words(&failure->message, result);
    }
}

Failure failure_of(const Outcome *outcome, unsigned base)
{
    Failure failure = {.kind = fault_name(FAULT_UNREADABLE)};
    if (outcome->trouble) {
        buffer_printf(&failure.message, "cannot open: %s", outcome->trouble);
    } else if (outcome->was_graded) {
        examine_case(&failure, outcome, base);
    } else {
        failure.result = &outcome->probes.endings.at->result;
        word_no_board(&failure);
    }
    return failure;
}

void failure_free(Failure *failure)
{
    verdict_free(&failure->verdict);
    free(failure->message.at);
    free(failure->evidence.at);
}
