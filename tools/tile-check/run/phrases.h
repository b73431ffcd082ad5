/* The test of one program, and what both the report and the record say of it. */
#ifndef PHRASES_H
#define PHRASES_H

#include "results.h"

typedef struct {
    Program program;
    Samples samples;
    Profile profile;
    Results results;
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

/* What the program ignores, as far as the cases vary it: "size", "hole", "input" or NULL. */
const char *test_ignored(const Test *test);

/* What the wrong answers of the smallest size share. It is zeroed until all of those have been run.
 */
Pattern test_pattern(const Test *test);

/*
 * The answer's verdict with its places counted from `base`, and with a drawing and a step where
 * those would help. Free only these two.
 */
Verdict test_explain(const Test *test, const Answer *answer, unsigned base);

/* The samples that ended in one way: it is worded alike, and they printed the same letters. */
typedef struct {
    const Answer *example;
    size_t runs;
} Way;

/*
 * Lists up to `most` ways in which the samples ended, and returns how many. First comes the one
 * that says most about the program: that in which it printed most, and then the rarest, since the
 * commonest error is usually one that our own input caused.
 */
size_t test_ways(const Test *test, Way *ways, size_t most);

/* Each of the following appends to `out`. */

/* Options, each after a blank: those that state the form, and those that ask only what it heeds. */
void word_form(Buffer *out, const Test *test);
void word_own_terms(Buffer *out, const Test *test, bool always_with_command);

/* What was seen of a program that ignores something, as "it printed ...". */
void word_ignoring(Buffer *out, const Test *test);

/* Returns the name of that kind of ending. */
const char *word_ending(Buffer *out, const Run *run);

/* Why no case was run. Returns the kind of that failure. */
const char *word_obstacle(Buffer *out, const Test *test);

/* Sentences, each after a blank, or nothing. */
void word_pattern(Buffer *out, const Test *test);
void word_likely_cause(Buffer *out, const Test *test, const Answer *answer);

/*
 * If the smallest failure has a right board and only ends badly: the options that overlook such
 * endings. Returns words that lead up to them, or else NULL.
 */
const char *word_way_round_ending(Buffer *options, const Test *test);

/* "NAME: STATUS: 12 of 372 cases passed", and every allowance that they needed. */
void word_score(Buffer *out, const Test *test);

#endif
