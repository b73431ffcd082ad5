/* Runs one program on every case. */
#ifndef GRADE_H
#define GRADE_H

#include "cases.h"
#include "program.h"

typedef enum { CASE_NOT_RUN, CASE_PASSED, CASE_FAILED, CASE_OVERRAN } Mark;

/* It is the same however many cases run at a time. */
typedef struct {
    Mark *marks; /* one for each case */
    size_t passed;
    bool has_board;  /* in any case at all */
    size_t smallest; /* the first case that failed, or the count of cases */
    Result smallest_result;
} Grade;

/* The cases after a program's third timeout or flood are not run. */
Grade grade_program(const Program *program, const Cases *cases, size_t jobs, const char *doing);
void grade_free(Grade *grade);

#endif
