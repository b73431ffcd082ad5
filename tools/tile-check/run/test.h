/* The test of one program: its samples, profile and results, and what follows from all three. */
#ifndef TEST_H
#define TEST_H

#include "results.h"

typedef struct {
    Program program;
    Samples samples;
    Profile profile;
    Results results;
    Doubts doubts; /* those of the profile that no case has refuted */
} Test;

static inline const char *test_name(const Test *test)
{
    return test->program.file ? test->program.file : test->program.form.command;
}

static inline Score test_score(const Test *test)
{
    return results_score(&test->results, 0, test->results.cases->count);
}

Status test_status(const Test *test);

/* Fills in `doubts`. A claim falls to one run that refutes it, so this may run every case. */
void test_weigh_doubts(Test *test);

/* What the program ignores, as far as the cases vary it: "size", "hole", "input" or NULL. */
const char *test_ignored(const Test *test);

/* Whether its marks rest on a guess at its form of input. */
bool test_is_guess(const Test *test);

/* What the wrong answers of the smallest size share. It is zeroed until all of those have run. */
Pattern test_pattern(const Test *test);

/*
 * The answer's verdict with its places counted from `base`, and with a drawing and a step where
 * those would help. Free only these two.
 */
Verdict test_explain(const Test *test, const Answer *answer, unsigned base);

/*
 * Judges the samples as cases, though not on what the program ignores, and returns the smallest
 * that does not pass. Its status is 0 if there is none. Free it with answer_forget_reading().
 */
Answer test_failed_sample(const Test *test);

/* The samples that ended in one way: with the same status, and having printed the same letters. */
typedef struct {
    const Answer *example;
    size_t runs;
} Way;

/* Lists up to `most` ways, and returns how many. The first says most about the program. */
size_t test_ways(const Test *test, Way *ways, size_t most);

#endif
