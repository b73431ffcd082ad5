/* Answers as the checker of a contest's judge system. */
#ifndef JUDGE_H
#define JUDGE_H

#include "problem.h"

typedef struct Judge Judge;

/* Ends the tool if there is no such judge. From then on, trouble has this judge's status. */
const Judge *judge_named(const char *name);

/* Takes testlib's -appes, which getopt would misread, out of argv. Returns the new argc. */
int judge_take_appes(int argc, char **argv);

/*
 * Opens the judge's report, and returns the exercise's input file among the operands. Ends the tool
 * if there are too few or too many.
 */
const char *judge_start(const Judge *judge, char **operands, int count);

/* Checks the contestant's output, writes the message, and returns the exit status. */
int judge_run(const Judge *judge, char **operands, const Exercise *exercise,
              const ReadOptions *options, Rules rules);

#endif
