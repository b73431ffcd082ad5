/* What both the report and the record say of a test. */
#ifndef PHRASES_H
#define PHRASES_H

#include "test.h"

/* Each function appends to `out`. */

/* Options, each after a blank: those that state the form, and those that ask only what it heeds. */
void word_form(Buffer *out, const Test *test);
void word_own_terms(Buffer *out, const Test *test, bool always_with_command);

/* What was seen of a program that ignores something, as "it printed ...". */
void word_ignoring(Buffer *out, const Test *test);

/* Returns the name of that kind of ending. */
const char *word_ending(Buffer *out, const Run *run);

/* Why the test stopped at a run whose process outlived the kill. */
void word_survivor(Buffer *out);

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
