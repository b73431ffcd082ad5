#include "form.h"

#include <stdlib.h>

#include "../template.h"

/* A program that wants a closing 0 loops at the end of its input, so such forms come first. */
const InputForm common_forms[COMMON_FORMS] = {
    {.line_ends = ONE_LINE, .closing = CLOSING_ZEROS},
    {.line_ends = LINE_FOR_EACH_NUMBER, .closing = CLOSING_ZEROS},
    {.as_arguments = true, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_ITEM, .closing = CLOSING_ZEROS},
    {.line_ends = ONE_LINE, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_NUMBER, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_ITEM, .closing = NO_CLOSING},
};

static bool has_size(InputForm form)
{
    return form.numbers == SIZE_AND_HOLE || form.numbers == SIZE_ALONE;
}

static bool has_hole(InputForm form)
{
    return form.numbers == SIZE_AND_HOLE || form.numbers == HOLE_ALONE;
}

static void write_case(Buffer *text, InputForm form, const char *size, const char *first,
                       const char *second)
{
    bool each_number = form.line_ends == LINE_FOR_EACH_NUMBER;
    const char *between = form.numbers != SIZE_AND_HOLE                         ? ""
                          : each_number || form.line_ends == LINE_FOR_EACH_ITEM ? "\\n"
                                                                                : " ";
    if (has_size(form) && !form.size_last)
        buffer_printf(text, "%s%s", size, between);
    if (has_hole(form))
        buffer_printf(text, "%s%s%s", first,
                      form.has_comma ? ","
                      : each_number  ? "\\n"
                                     : " ",
                      second);
    if (has_size(form) && form.size_last)
        buffer_printf(text, "%s%s", between, size);
}

Convention form_convention(InputForm form, const char *command, Buffer *text)
{
    const char *row = form.hole_rule & FROM_BOTTOM ? "{row-up}" : "{row}";
    bool column_first = form.hole_rule & COLUMN_FIRST;
    text->length = 0;
    if (form.as_arguments)
        buffer_printf(text, "%s ", command);
    if (form.has_count)
        buffer_printf(text, "{count}%s", form.line_ends == ONE_LINE ? " " : "\\n");
    write_case(text, form, form.takes_exponent ? "{k}" : "{n}", column_first ? "{col}" : row,
               column_first ? row : "{col}");
    if (form.closing != NO_CLOSING)
        buffer_printf(text, form.closing == CLOSING_ZERO ? "\\n0" : "\\n");
    if (form.closing == CLOSING_ZEROS)
        write_case(text, form, "0", "0", "0");
    const char *written = buffer_string(text);
    return (Convention){form.as_arguments ? written : command, form.as_arguments ? NULL : written,
                        form.hole_rule & FROM_ONE,
                        (has_size(form) ? 0 : SIZE_FIELDS) | (has_hole(form) ? 0 : HOLE_FIELDS)};
}

/* Takes the next digit off a number whose digits each have a base of their own. */
static unsigned take_choice(unsigned *number, unsigned choices)
{
    unsigned choice = *number % choices;
    *number /= choices;
    return choice;
}

/* False past the last. What matters even to scanf() changes fastest, so most programs are met
 * early. */
static bool form_by_number(unsigned number, InputForm *form)
{
    *form = (InputForm){.size_last = take_choice(&number, 2)};
    form->has_count = take_choice(&number, 2);
    form->has_comma = take_choice(&number, 2);
    form->as_arguments = take_choice(&number, 2);
    form->line_ends = (LineEnds)take_choice(&number, LINE_FOR_COUNT + 1);
    form->closing = (Closing)take_choice(&number, NO_CLOSING + 1);
    form->numbers = (Numbers)take_choice(&number, NO_NUMBERS);
    return !number;
}

static bool is_among(InputForm form, const InputForm *forms, size_t count)
{
    Buffer text = {0}, other = {0};
    bool is_known = false;
    form_convention(form, "", &text);
    for (size_t i = 0; i < count && !is_known; i++) {
        form_convention(forms[i], "", &other);
        is_known = strcmp(text.at, other.at) == 0;
    }
    free(text.at);
    free(other.at);
    return is_known;
}

size_t forms_list_rarer(InputForm forms[MOST_FORMS])
{
    size_t count = 0;
    InputForm form;
    for (unsigned number = 0; form_by_number(number, &form); number++) {
        bool fits =
            !form.as_arguments || (form.line_ends == ONE_LINE && form.closing == NO_CLOSING);
        if (fits && !is_among(form, common_forms, COMMON_FORMS) && !is_among(form, forms, count))
            forms[count++] = form;
    }
    forms[count++] = (InputForm){.closing = NO_CLOSING, .numbers = NO_NUMBERS};
    return count;
}

Cell hole_by_rule(Cell sent, uint64_t side, unsigned rule)
{
    Cell hole = rule & COLUMN_FIRST ? (Cell){sent.col, sent.row} : sent;
    hole = (Cell){hole.row - (rule & FROM_ONE), hole.col - (rule & FROM_ONE)};
    return (Cell){rule & FROM_BOTTOM ? side - 1 - hole.row : hole.row, hole.col};
}
