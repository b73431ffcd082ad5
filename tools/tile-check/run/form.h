/* The usual ways in which a program takes a size and a hole. */
#ifndef FORM_H
#define FORM_H

#include "program.h"

typedef enum { SIZE_AND_HOLE, SIZE_ALONE, HOLE_ALONE, NO_NUMBERS } Numbers;
typedef enum { ONE_LINE, LINE_FOR_EACH_NUMBER, LINE_FOR_EACH_ITEM, LINE_FOR_COUNT } LineEnds;
typedef enum { CLOSING_ZEROS, NO_CLOSING, CLOSING_ZERO } Closing;

/* What the hole's two numbers mean, as bits. 0 is row and column from 0 at the top left. */
enum { FROM_ONE = 1, COLUMN_FIRST = 2, FROM_BOTTOM = 4, HOLE_RULES = 8 };

typedef struct {
    /* Where the numbers go. */
    LineEnds line_ends;
    Closing closing;
    bool as_arguments, size_last, has_count, has_comma;
    Numbers numbers;

    /* What they mean. */
    bool takes_exponent;
    unsigned hole_rule;
} InputForm;

enum { COMMON_FORMS = 7, MOST_FORMS = 128 };

extern const InputForm common_forms[COMMON_FORMS];

/* Lists every other way to place the numbers, and returns how many there are. */
size_t forms_list_rarer(InputForm forms[MOST_FORMS]);

/* The convention's new text is kept in `text`, which is overwritten. */
Convention form_convention(InputForm form, const char *command, Buffer *text);

/* Where a program that follows the rule puts the hole, when it is sent these two numbers. */
Cell hole_by_rule(Cell sent, uint64_t side, unsigned rule);

#endif
