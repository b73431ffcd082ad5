#include "test.h"

#include <stdlib.h>

#include "../explain.h"
#include "../template.h"

Status test_status(const Test *test)
{
    Score score = test_score(test);
    if (test->profile.obstacle || test->results.has_survivor ||
        (!score.boards && form_is_stated(test->program.form)))
        return STATUS_TROUBLE;
    return score.passed == score.cases ? STATUS_YES : STATUS_NO;
}

void test_weigh_doubts(Test *test)
{
    const Cases *cases = test->results.cases;
    Doubts doubts = test->profile.doubts;
    if (doubts.is_guess || doubts.ignores_size || doubts.habit)
        results_wait(&test->results, cases->count);
    size_t sizes = 0, as_asked = 0;
    for (size_t first = 0; first < cases->count; first = cases_end_of_size(cases, first)) {
        Score score = results_score(&test->results, first, cases_end_of_size(cases, first));
        bool all_are_right = score.cases >= QUARTERS && score.right_boards == score.cases;
        sizes++;
        as_asked += score.sized_boards > 0;
        /* Holes that are drawn at random may be right by chance, even all four of the 2x2. */
        if (doubts.habit == RANDOM_HOLE ? all_are_right && score.cases > QUARTERS
                                        : score.right_boards > 1)
            doubts.habit = HOLE_HEEDED;
        doubts.is_guess &= !all_are_right;
    }
    /* One who states the form and asks for one size has already allowed for a fixed one. */
    doubts.ignores_size &= as_asked < 2 && (sizes > 1 || !form_is_stated(test->program.form));
    test->doubts = doubts;
}

const char *test_ignored(const Test *test)
{
    if (test->doubts.ignores_size)
        return test->doubts.habit ? "input" : "size";
    return test->doubts.habit ? "hole" : NULL;
}

bool test_is_guess(const Test *test)
{
    /* What answers every input alike has no form to guess. */
    bool ignores_all = test->doubts.ignores_size && test->doubts.habit && test_status(test);
    return test->doubts.is_guess && !ignores_all;
}

/* The steps of a program that answers another question are all wrong, and say nothing. */
Pattern test_pattern(const Test *test)
{
    const Results *results = &test->results;
    if (!results->first_wrong || test_ignored(test) || test->profile.shift || test->doubts.is_guess)
        return (Pattern){0};
    size_t first = 0, end = cases_end_of_size(results->cases, 0);
    while (end <= results->first_wrong->run.tag)
        end = cases_end_of_size(results->cases, first = end);
    return end <= results->counted ? clues_pattern(&results->clues, end - first) : (Pattern){0};
}

Verdict test_explain(const Test *test, const Answer *answer, unsigned base)
{
    const Request *request = &answer->question.request;
    Verdict verdict = answer->verdict;
    verdict.faults.base = base;
    bool is_case = answer == test->results.first_wrong;
    Expected expected =
        is_case ? expected_for(request, answer->question.told, !request->has_hole) : (Expected){0};
    if (verdict.status == STATUS_NO && verdict.width_is_confirmed &&
        !(is_case && test_ignored(test)))
        explain(&verdict, &answer->sketch, &expected);
    if (is_case && test->doubts.is_guess) {
        free(verdict.step);
        verdict.step = NULL;
    }
    return verdict;
}

Answer test_failed_sample(const Test *test)
{
    const Profile *profile = &test->profile;
    Answer failed = {0};
    FOR_EACH_SAMPLE (sample, &test->samples, SETTLED) {
        Answer answer = {sample->answer.question, .run = sample->answer.run};
        Request *request = &answer.question.request;
        request->has_hole &= !profile->doubts.habit;
        if (profile->doubts.ignores_size || !(form_fields(profile->form) & SIZE_FIELDS))
            request->size = (Size){meant_side(profile->size), meant_side(profile->size)};
        /* A program may well refuse a hole that is off the one board that it knows. */
        if (run_overran(&answer.run) ||
            (test_ignored(test) && !answer_has_board(&sample->answer)) ||
            (failed.verdict.status && failed.question.request.size.rows <= request->size.rows))
            continue;
        results_judge(&test->results, &answer, true);
        if (answer.verdict.status) {
            answer_forget_reading(&failed);
            failed = answer;
        } else {
            answer_forget_reading(&answer);
        }
    }
    return failed;
}

/* Messages often quote the input, so its digits, blanks and commas must not tell them apart. */
static size_t append_letters(Buffer *out, const Buffer *text)
{
    enum { MOST_BYTES = 4096 };
    size_t before = out->length;
    for (size_t i = 0; i < MIN(text->length, MOST_BYTES); i++)
        if (is_letter(text->at[i]) || (unsigned char)text->at[i] > 127)
            buffer_append(out, (Span){text->at + i, 1});
    return out->length - before;
}

/* One for each sample. `runs` is 0 but for the first sample of a way. */
typedef struct {
    Buffer key;
    size_t letters, runs;
    bool was_asked; /* for a size and a hole, and the program does not end so on no input at all */
} WayCount;

/*
 * An error at the end of a short input is the probe's doing. Of the others, the one that came after
 * most prompts is likeliest to be the program's own, and then the one that fewest forms lead to.
 */
static bool says_more(const WayCount *a, const WayCount *b)
{
    if (a->was_asked != b->was_asked)
        return a->was_asked;
    if (a->letters != b->letters)
        return a->letters > b->letters;
    return a->runs < b->runs;
}

size_t test_ways(const Test *test, Way *ways, size_t most)
{
    size_t count = test->samples.count, listed = 0;
    WayCount *all = allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        const Sample *sample = &test->samples.at[i];
        const Run *run = &sample->answer.run;
        const Question *question = &sample->answer.question;
        all[i].was_asked = sample->is_whole;
        all[i].letters = append_letters(&all[i].key, &run->output);
        buffer_printf(&all[i].key, " %d %d %d ", run->output.length || run->errors.length,
                      (int)run->ending, run->code);
        append_letters(&all[i].key, &run->errors);
        WayCount *first = all;
        while (strcmp(first->key.at, all[i].key.at) != 0)
            first++;
        first->runs += !sample->is_copy;
        first->was_asked &= question->has_arguments || question->input.length > 1;
    }
    for (; listed < most; listed++) {
        WayCount *best = NULL;
        for (WayCount *way = all; way < all + count; way++)
            best = way->runs && (!best || says_more(way, best)) ? way : best;
        if (!best)
            break;
        ways[listed] = (Way){&test->samples.at[best - all].answer, best->runs};
        best->runs = 0;
    }
    while (count)
        free(all[--count].key.at);
    free(all);
    return listed;
}
