#include "grade.h"

#include <stdlib.h>

#include "cli/progress.h"

enum { MOST_OVERRUNS = 3 };

/* The result is kept or freed. */
static void mark_case(Grade *grade, Result result)
{
    const Request *request = &grade->cases->at[result.tag];
    Verdict verdict = program_judge(grade->program, &result, *request, 1);
    bool passed = !verdict.status && result_is_clean(&result);
    grade->marks[result.tag] =
        (Mark){passed                    ? CASE_PASSED
               : result_overran(&result) ? CASE_OVERRAN
                                         : CASE_FAILED,
               verdict.board.size.cols != 0, verdict.was_split, verdict.zero_is_tile};
    verdict_free(&verdict);
    if (!passed)
        suspicion_add(&grade->suspicion, grade->program, &result, *request);
    if (!passed && (!grade->smallest || request < grade->smallest)) {
        result_free(&grade->smallest_result);
        grade->smallest = request;
        grade->smallest_result = result;
    } else {
        result_free(&result);
    }
}

static void start_cases(Grade *grade)
{
    for (; grade->started < grade->cases->count && process_count() < grade->jobs &&
           !grade->to_run_alone && grade->overruns_seen < MOST_OVERRUNS;
         grade->started++)
        program_start(grade->program, grade->cases->at[grade->started], grade->started);
}

/* Runs that share a machine slow each other, so a timeout counts only for one that ran alone. */
static void await_case(Grade *grade)
{
    Result result = process_wait();
    if (result.ending == ENDED_BY_TIMEOUT && result.had_company) {
        grade->marks[result.tag].state = CASE_TO_RUN_ALONE;
        grade->to_run_alone++;
        result_free(&result);
        return;
    }
    grade->overruns_seen += result_overran(&result);
    start_cases(grade); /* the next one runs while this one's output is read */
    mark_case(grade, result);
}

/* If it ends in time now, too many ran at once. Then the rest get less company. */
static void run_alone(Grade *grade, size_t index)
{
    program_start(grade->program, grade->cases->at[index], index);
    await_case(grade);
    grade->to_run_alone--;
    if (!grade->to_run_alone && grade->marks[index].state != CASE_OVERRAN)
        grade->jobs = (grade->jobs + 1) / 2;
}

void grade_up_to(Grade *grade, size_t end)
{
    if (!grade->marks)
        grade->marks = allocate(grade->cases->count, sizeof(Mark));
    while (grade->counted < end && grade->overruns < MOST_OVERRUNS) {
        CaseState state = grade->marks[grade->counted].state;
        if (state >= CASE_PASSED) {
            grade->overruns += state == CASE_OVERRAN;
            grade->counted++;
            continue;
        }
        progress_show(grade->doing, grade->counted, grade->cases->count);
        start_cases(grade);
        if (process_count())
            await_case(grade);
        else
            run_alone(grade, grade->counted);
    }
}

Score grade_score(const Grade *grade, size_t first, size_t end)
{
    Score score = {.cases = end - first};
    for (size_t i = first; i < MIN(end, grade->counted); i++) {
        Mark mark = grade->marks[i];
        bool passed = mark.state == CASE_PASSED;
        score.run++;
        score.passed += passed;
        score.boards += mark.has_board;
        score.passed_split += passed && mark.was_split;
        score.passed_zero += passed && mark.zero_is_tile;
    }
    return score;
}

void grade_free(Grade *grade)
{
    process_end_all();
    free(grade->marks);
    result_free(&grade->smallest_result);
}
