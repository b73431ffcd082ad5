/* A program under test, and the form in which it takes a size and a hole. */
#ifndef FORM_H
#define FORM_H

#include "../check.h"
#include "process.h"

/* Both texts are templates (template.h). */
typedef struct {
    const char *command;
    const char *input; /* NULL for none */
    unsigned base;
    unsigned withheld; /* the fields that a case has, though the program has no place for them */
} Form;

/* All as the user gave it. */
typedef struct {
    const char *file; /* NULL if the command has no {} */
    Form form;
    ReadOptions options;
    LabelRules labels;
    Limits limits;
    uint64_t most_faults;
    const char *more_options; /* the others that bear on a verdict, quoted for sh */
    const char *size_options; /* likewise, those that choose the sizes */
} Program;

/* The set of placeholders that the form's cases have. */
unsigned form_fields(Form form);

/* Whether the user has said how the program takes its input, so that no probe need find out. */
bool form_is_stated(Form form);

/* Appends the options that would state the form, each after a blank. */
void form_as_options(Buffer *to, Form form, bool with_command);

/* What a program is sent for one request. */
typedef struct {
    Request request;
    ToldHole told;
    Buffer command, input;
    bool has_arguments; /* the command holds numbers of the request */
} Question;

Question question_for(Form form, Request request);
void question_start(const Question *question, const Program *program, Limits limits, size_t tag);
void question_free(Question *question);

/* The usual forms are made of the following choices. */

typedef enum { SIZE_AND_HOLE, SIZE_ALONE, HOLE_ALONE, NO_NUMBERS } Items;
typedef enum { ONE_LINE, LINE_FOR_EACH_NUMBER, LINE_FOR_EACH_ITEM, LINE_FOR_COUNT } LineEnds;

/* What ends the input: a case of zeros, nothing, a 0, or the "n" that answers "Again? (y/n)". */
typedef enum { CLOSING_ZEROS, NO_CLOSING, CLOSING_ZERO, CLOSING_N } Closing;

/* What the hole's two numbers mean, as bits. 0 is row and column from 0 at the top left. */
enum { FROM_ONE = 1, COLUMN_FIRST = 2, FROM_BOTTOM = 4, HOLE_RULES = 8 };

typedef struct {
    /* Where the numbers go. */
    LineEnds line_ends;
    Closing closing;
    bool as_arguments, size_last, has_count, has_comma;
    Items items;

    /* What they mean. */
    bool takes_exponent;
    unsigned hole_rule;
} Choices;

static inline bool sends_size(Choices choices)
{
    return choices.items == SIZE_AND_HOLE || choices.items == SIZE_ALONE;
}

static inline bool sends_hole(Choices choices)
{
    return choices.items == SIZE_AND_HOLE || choices.items == HOLE_ALONE;
}

enum { COMMON_FORMS = 7, MOST_FORMS = 128 };

/*
 * Lists every way to place the numbers, the common ones first, and returns how many there are. None
 * has a closing "n", on which a program fails if it reads to the end of its input.
 */
size_t forms_list(Choices forms[MOST_FORMS]);

/* The form's new text is kept in `text`, which is overwritten. */
Form form_of_choices(Choices choices, const char *command, Buffer *text);

/* Where a program that follows the rule puts the hole, when it is sent these two numbers. */
Cell hole_by_rule(Cell sent, uint64_t side, unsigned rule);

#endif
