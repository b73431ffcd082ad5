#include "results.h"

#include <stdlib.h>

#include "cli/progress.h"

enum {
    KEPT_OF_OVERRUN = 64 << 10, /* bytes */
    RUNS_WITHOUT_HOLE = 16,     /* a program that picks its own hole may be wrong for only some */
};

static uint64_t side_at(const Results *results, size_t index)
{
    return results->cases->at[index].size.rows;
}

static void start_case(const Results *results, size_t index)
{
    const Program *program = results->program;
    Question question = question_for(results->profile->form, results->cases->at[index]);
    Limits limits = patience_limits(&results->patience, side_at(results, index), program->limits);
    question_start(&question, program, limits, index);
    question_free(&question);
}

/* Whether the next case must wait for the runs before it to show that it is worth running. */
static bool is_in_doubt(const Results *results)
{
    size_t next = results->started, start = results->size_start;
    if (side_at(results, next) != side_at(results, start))
        return !results->patience.ended && !results->profile->can_end;
    return next - start >= SPREAD &&
           !patience_runs(&results->patience, side_at(results, next)).ended;
}

static void start_cases(Results *results)
{
    while (results->started < results->cases->count && process_count() < results->jobs &&
           !results->to_run_alone && !results->has_survivor && !is_in_doubt(results)) {
        if (side_at(results, results->started) != side_at(results, results->size_start))
            results->size_start = results->started;
        start_case(results, results->cases->order[results->started++]);
    }
}

/* Nothing is running, and the next case is still in doubt. So the rest of its size is not run. */
static void give_up_size(Results *results)
{
    size_t end = cases_end_of_size(results->cases, results->started);
    while (results->started < end)
        results->at[results->cases->order[results->started++]].state = CASE_NOT_RUN;
}

static void give_up_all(Results *results)
{
    process_end_all();
    for (size_t i = 0; i < results->cases->count; i++)
        results->at[i].state = MAX(results->at[i].state, CASE_NOT_RUN);
}

static void drop_unless_kept(const Results *results, Answer *answer)
{
    if (!answer || answer == results->first_failure || answer == results->first_wrong)
        return;
    answer_free(answer);
    free(answer);
}

static void keep_if_first(Results *results, Answer **first, Answer *answer)
{
    Answer *before = *first;
    if (before && before->run.tag < answer->run.tag)
        return;
    *first = answer;
    drop_unless_kept(results, before);
}

void results_judge(const Results *results, Answer *answer, bool needs_sketch)
{
    const Request *request = &answer->question.request;
    answer_judge(
        answer, results->program,
        &(Context){.style = results->profile->style,
                   .labels = results->profile->labels,
                   .expected = expected_for(request, answer->question.told, !request->has_hole),
                   .rules = results->program->labels,
                   .needs_sketch = needs_sketch});
}

static void take_run(Results *results, Run run)
{
    Result *result = &results->at[run.tag];
    Request request = results->cases->at[run.tag];
    Answer *answer = allocate(1, sizeof *answer);
    *answer = (Answer){question_for(results->profile->form, request), .run = run};
    results_judge(results, answer, clues_want(&results->clues, request));
    const Verdict *verdict = &answer->verdict;
    /* A list of tiles has whatever size it is read for, so only a right one shows its own. */
    result->has_size |= size_equal(verdict->board.size, request.size) &&
                        !(verdict->status && is_listed(verdict->labels.from));
    result->is_unjudged = answer_is_unjudged(answer);
    result->has_board |= answer_has_board(answer);
    result->has_right_board = !verdict->status;
    result->was_split |= verdict->was_split;
    result->zero_is_tile |= verdict->zero_is_tile;
    result->skips_full_board |= verdict->skips_full_board;
    bool passes = !verdict->status && run_is_clean(&run);
    if (!passes)
        keep_if_first(results, &results->first_failure, answer);
    if (verdict->status && !run_overran(&run)) {
        if (!result->is_unjudged)
            clues_add(&results->clues, answer);
        keep_if_first(results, &results->first_wrong, answer);
    }
    if (passes && !request.has_hole && ++result->runs < RUNS_WITHOUT_HOLE)
        start_case(results, run.tag);
    else
        result->state = passes ? CASE_PASSED : run_overran(&run) ? CASE_OVERRAN : CASE_FAILED;
    drop_unless_kept(results, answer);
}

/* Runs that share a machine slow each other, so a timeout counts only for one that ran alone. */
static void await_case(Results *results)
{
    Run run = answer_wait(KEPT_OF_OVERRUN);
    if (run.ending == ENDED_BY_TIMEOUT && run.had_company && !run.has_survivor) {
        results->at[run.tag].state = CASE_TO_RUN_ALONE;
        results->to_run_alone++;
        run_free(&run);
        return;
    }
    patience_note(&results->patience, side_at(results, run.tag), &run);
    results->has_survivor = run.has_survivor;
    if (results->cases->at[run.tag].has_hole) /* else this case may need the place again */
        start_cases(results); /* the next one runs while this one's output is read */
    take_run(results, run);
    if (results->has_survivor)
        give_up_all(results);
}

/* If it ends in time now, too many ran at once. Then the rest get less company. */
static void run_alone(Results *results)
{
    const size_t *next = results->cases->order;
    while (results->at[*next].state != CASE_TO_RUN_ALONE)
        next++;
    size_t index = *next;
    results->at[index].state = CASE_PENDING;
    start_case(results, index);
    await_case(results);
    results->to_run_alone--;
    if (!results->to_run_alone && results->at[index].state != CASE_OVERRAN)
        results->jobs = (results->jobs + 1) / 2;
}

void results_wait(Results *results, size_t end)
{
    if (!results->at)
        results->at = allocate(results->cases->count, sizeof(Result));
    while (results->counted < end) {
        if (results->at[results->counted].state >= CASE_NOT_RUN) {
            results->counted++;
            continue;
        }
        progress_show(results->doing, results->started, results->cases->count);
        start_cases(results);
        if (process_count())
            await_case(results);
        else if (results->to_run_alone)
            run_alone(results);
        else
            give_up_size(results);
    }
}

Score results_score(const Results *results, size_t first, size_t end)
{
    Score score = {.cases = end - first};
    for (size_t i = first; i < MIN(end, results->counted); i++) {
        Result result = results->at[i];
        bool passed = result.state == CASE_PASSED;
        score.run += result.state != CASE_NOT_RUN;
        score.passed += passed;
        score.boards += result.has_board;
        score.sized_boards += result.has_size;
        score.unjudged += result.is_unjudged;
        score.right_boards += result.has_right_board;
        score.passed_split += passed && result.was_split;
        score.passed_zero += passed && result.zero_is_tile;
        score.passed_last += passed && result.skips_full_board;
    }
    return score;
}

void results_free(Results *results)
{
    process_end_all();
    Answer *failure = results->first_failure, *wrong = results->first_wrong;
    results->first_failure = NULL;
    drop_unless_kept(results, failure);
    results->first_wrong = NULL;
    drop_unless_kept(results, wrong);
    free(results->at);
}
