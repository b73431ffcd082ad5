#include "form.h"

#include <stdlib.h>

#include "../template.h"
#include "cli/cli.h"
#include "shell.h"

unsigned form_fields(Form form)
{
    return template_fields(form.command) | template_fields(form.input) | form.withheld;
}

static bool has_arguments(Form form)
{
    return template_fields(form.command) & ~(unsigned)FIELD_PROGRAM;
}

bool form_is_stated(Form form)
{
    return form.input || has_arguments(form);
}

void form_as_options(Buffer *to, Form form, bool with_command)
{
    if (with_command) {
        /* In a comment, placeholders make the same cases and never reach the program. */
        Buffer command = {0};
        buffer_printf(&command, "%s%s%s%s", form.command, form.withheld ? " #" : "",
                      form.withheld & SIZE_FIELDS ? " {n}" : "",
                      form.withheld & HOLE_FIELDS ? " {row} {col}" : "");
        buffer_printf(to, " --run");
        buffer_quote(to, command.at);
        free(command.at);
    }
    if (form.input) {
        buffer_printf(to, " --input");
        buffer_quote(to, form.input);
    }
    if (form.base)
        buffer_printf(to, " --base %u", form.base);
}

Question question_for(Form form, Request request)
{
    Question question = {.request = request,
                         .told = template_told(form.input, request, form.base),
                         .has_arguments = has_arguments(form)};
    if (!question.told.known)
        question.told = template_told(form.command, request, form.base);
    shell_fill(&question.command, form.command, request, form.base);
    if (form.input)
        template_fill_input(&question.input, form.input, request, form.base);
    if (question.input.length > MOST_INPUT)
        cli_fail("--input may come to at most %d bytes", MOST_INPUT);
    /* From here on both are strings, even if they are empty. */
    buffer_string(&question.command);
    buffer_string(&question.input);
    return question;
}

void question_start(const Question *question, const Program *program, Limits limits, size_t tag)
{
    Buffer argument = {0};
    if (program->file)
        shell_argument(&argument, program->form.command, program->file);
    process_start(&(Launch){.script = question->command.at,
                            .file = argument.at,
                            .input = buffer_span(&question->input),
                            .limits = limits,
                            .tag = tag});
    free(argument.at);
}

void question_free(Question *question)
{
    free(question->command.at);
    free(question->input.at);
}

/* A program that wants a closing 0 loops at the end of its input, so such forms come first. */
static const Choices common_forms[COMMON_FORMS] = {
    {.line_ends = ONE_LINE, .closing = CLOSING_ZEROS},
    {.line_ends = LINE_FOR_EACH_NUMBER, .closing = CLOSING_ZEROS},
    {.as_arguments = true, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_ITEM, .closing = CLOSING_ZEROS},
    {.line_ends = ONE_LINE, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_NUMBER, .closing = NO_CLOSING},
    {.line_ends = LINE_FOR_EACH_ITEM, .closing = NO_CLOSING},
};

static void write_case(Buffer *text, Choices choices, const char *size, const char *first,
                       const char *second)
{
    bool each_number = choices.line_ends == LINE_FOR_EACH_NUMBER;
    const char *between = choices.items != SIZE_AND_HOLE                           ? ""
                          : each_number || choices.line_ends == LINE_FOR_EACH_ITEM ? "\\n"
                                                                                   : " ";
    if (sends_size(choices) && !choices.size_last)
        buffer_printf(text, "%s%s", size, between);
    if (sends_hole(choices))
        buffer_printf(text, "%s%s%s", first,
                      choices.has_comma ? ","
                      : each_number     ? "\\n"
                                        : " ",
                      second);
    if (sends_size(choices) && choices.size_last)
        buffer_printf(text, "%s%s", between, size);
}

static void write_closing(Buffer *text, Choices choices)
{
    static const char *const starts[] = {
        [CLOSING_ZEROS] = "\\n", [NO_CLOSING] = "", [CLOSING_ZERO] = "\\n0", [CLOSING_N] = "\\nn"};
    buffer_put(text, starts[choices.closing]);
    if (choices.closing == CLOSING_ZEROS)
        write_case(text, choices, "0", "0", "0");
}

Form form_of_choices(Choices choices, const char *command, Buffer *text)
{
    const char *row = choices.hole_rule & FROM_BOTTOM ? "{row-up}" : "{row}";
    bool column_first = choices.hole_rule & COLUMN_FIRST;
    text->length = 0;
    if (choices.as_arguments)
        buffer_printf(text, "%s ", command);
    if (choices.has_count)
        buffer_printf(text, "{count}%s", choices.line_ends == ONE_LINE ? " " : "\\n");
    write_case(text, choices, choices.takes_exponent ? "{k}" : "{n}", column_first ? "{col}" : row,
               column_first ? row : "{col}");
    if (!choices.as_arguments)
        write_closing(text, choices);
    const char *written = buffer_string(text);
    Form form = {.command = command, .input = written, .base = choices.hole_rule & FROM_ONE};
    if (choices.as_arguments) {
        form.command = written;
        form.input = choices.closing == CLOSING_N ? "n" : NULL;
    }
    form.withheld =
        (sends_size(choices) ? 0 : SIZE_FIELDS) | (sends_hole(choices) ? 0 : HOLE_FIELDS);
    return form;
}

/* Takes the next digit off a number whose digits each have a base of their own. */
static unsigned take_choice(unsigned *number, unsigned choices)
{
    unsigned choice = *number % choices;
    *number /= choices;
    return choice;
}

/*
 * False past the last. What matters even to scanf() changes fastest, so most programs are met
 * early.
 */
static bool form_by_number(unsigned number, Choices *choices)
{
    *choices = (Choices){.size_last = take_choice(&number, 2)};
    choices->has_count = take_choice(&number, 2);
    choices->has_comma = take_choice(&number, 2);
    choices->as_arguments = take_choice(&number, 2);
    choices->line_ends = (LineEnds)take_choice(&number, LINE_FOR_COUNT + 1);
    choices->closing = (Closing)take_choice(&number, NO_CLOSING + 1);
    choices->items = (Items)take_choice(&number, NO_NUMBERS);
    return !number;
}

static bool is_among(Choices choices, const Choices *forms, size_t count)
{
    Buffer text = {0}, other = {0};
    bool is_known = false;
    form_of_choices(choices, "", &text);
    for (size_t i = 0; i < count && !is_known; i++) {
        form_of_choices(forms[i], "", &other);
        is_known = strcmp(text.at, other.at) == 0;
    }
    free(text.at);
    free(other.at);
    return is_known;
}

size_t forms_list(Choices forms[MOST_FORMS])
{
    size_t count = COMMON_FORMS;
    memcpy(forms, common_forms, sizeof common_forms);
    Choices choices;
    for (unsigned number = 0; form_by_number(number, &choices); number++) {
        bool fits = !choices.as_arguments ||
                    (choices.line_ends == ONE_LINE && choices.closing == NO_CLOSING);
        if (fits && !is_among(choices, forms, count))
            forms[count++] = choices;
    }
    forms[count++] = (Choices){.closing = NO_CLOSING, .items = NO_NUMBERS};
    return count;
}

Cell hole_by_rule(Cell sent, uint64_t side, unsigned rule)
{
    Cell hole = rule & COLUMN_FIRST ? (Cell){sent.col, sent.row} : sent;
    hole = (Cell){hole.row - (rule & FROM_ONE), hole.col - (rule & FROM_ONE)};
    return (Cell){rule & FROM_BOTTOM ? side - 1 - hole.row : hole.row, hole.col};
}
