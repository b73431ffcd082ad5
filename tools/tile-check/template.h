/*
 * Texts with placeholders, such as '{k}\n{col} {row-up}'. One says how a size and a hole are put to
 * a program: --run fills it in, and --task reads a file against it.
 */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "import/buffer.h"
#include "import/expected.h"
#include "import/request.h"

/* As bits, so that a template's placeholders make a set. */
typedef enum {
    PLAIN_TEXT = 0,
    FIELD_SIDE = 1,
    FIELD_EXPONENT = 2,
    FIELD_ROW = 4,
    FIELD_ROW_UP = 8,
    FIELD_COL = 16,
    FIELD_COUNT = 32,
    FIELD_PROGRAM = 64,

    SIZE_FIELDS = FIELD_SIDE | FIELD_EXPONENT,
    HOLE_FIELDS = FIELD_ROW | FIELD_ROW_UP | FIELD_COL,
} TemplateField;

/* Takes a placeholder or one byte off `rest`, which is not empty. The shell's ${n} is plain. */
TemplateField template_next(Span *rest);

/* The same for --input, where \n, \t and \\ are one byte each. That byte goes to `plain`. */
TemplateField template_next_of_input(Span *rest, char *plain);

/* The set of placeholders in a text, which may be NULL. */
unsigned template_fields(const char *text);

/* Ends the tool if --input has an unknown placeholder, or if `fields` give only half of a hole. */
void template_check(const char *input, unsigned fields);

/* The number that a placeholder stands for. */
uint64_t template_value(TemplateField field, Request request, unsigned base);

/* Appends the text of --input for one request, with its last line end. */
void template_fill_input(Buffer *to, const char *input, Request request, unsigned base);

/* Appends the text, with `number` for each of the hole's placeholders. */
void template_fix_hole(Buffer *to, const char *text, unsigned number);

/* The hole's two numbers, in the order in which `text` has them; unknown if it has none. */
ToldHole template_told(const char *text, Request request, unsigned base);

#endif
