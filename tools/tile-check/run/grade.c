#include "grade.h"

#include <stdlib.h>

#include "cli/progress.h"

enum { MOST_OVERRUNS = 3 };

static bool overran(const Result *result)
{
    return result->ending == ENDED_BY_TIMEOUT || result->ending == ENDED_BY_FLOOD;
}

/* Marks the case, and returns whether a board came back. The result is kept or freed. */
static bool mark_case(Grade *grade, const Program *program, const Cases *cases, Result *result)
{
    size_t index = result->tag;
    Verdict verdict = program_judge(program, result, cases->at[index], 1);
    bool passed = !verdict.status && result_is_clean(result);
    grade->marks[index] = passed ? CASE_PASSED : overran(result) ? CASE_OVERRAN : CASE_FAILED;
    if (!passed && index < grade->smallest) {
        result_free(&grade->smallest_result);
        grade->smallest = index;
        grade->smallest_result = *result;
    } else {
        result_free(result);
    }
    verdict_free(&verdict);
    return verdict.board.size.cols;
}

/* Cases that had already started when the program was dropped do not count. Returns how many do. */
static size_t count_passes(Grade *grade, size_t count)
{
    size_t counted = 0;
    for (size_t overruns = 0; counted < count && overruns < MOST_OVERRUNS; counted++) {
        overruns += grade->marks[counted] == CASE_OVERRAN;
        grade->passed += grade->marks[counted] == CASE_PASSED;
    }
    for (size_t i = counted; i < count; i++)
        grade->marks[i] = CASE_NOT_RUN;
    return counted;
}

Grade grade_program(const Program *program, const Cases *cases, size_t jobs, const char *doing)
{
    Grade grade = {allocate(cases->count, sizeof(Mark)), .smallest = cases->count};
    size_t started = 0, overruns = 0, first_board = cases->count;
    Result result = {0};
    for (bool has_result = false;; has_result = true) {
        /* The next case starts first, and runs while the last one's output is read. */
        overruns += has_result && overran(&result);
        for (; started < cases->count && process_count() < jobs && overruns < MOST_OVERRUNS;
             started++)
            program_start(program, cases->at[started], started);
        size_t index = result.tag;
        if (has_result && mark_case(&grade, program, cases, &result))
            first_board = MIN(first_board, index);
        if (!process_count())
            break;
        progress_show(doing, started - process_count(), cases->count);
        result = process_wait();
    }
    grade.has_board = first_board < count_passes(&grade, cases->count);
    return grade;
}

void grade_free(Grade *grade)
{
    free(grade->marks);
    result_free(&grade->smallest_result);
}
