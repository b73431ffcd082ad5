#include "report.h"

#include <stdlib.h>

#include "../fields.h"
#include "../template.h"
#include "cli/cli.h"
#include "shell.h"

enum { SHOWN_LINES = 8, SHOWN_BYTES = 160 }; /* of a program's own text */

/* Prints the text safely as one line, and frees it. */
static void print_line(Buffer *line)
{
    print_span_safely(stdout, buffer_span(line));
    putchar('\n');
    free(line->at);
    *line = (Buffer){0};
}

static Span last_lines(Span text)
{
    size_t start = text.length ? text.length - 1 : 0;
    for (size_t lines = 0; start && (lines += text.at[start - 1] == '\n') < SHOWN_LINES;)
        start--;
    return span_from(text, start);
}

/* Quotes the first few lines of a program's text under a heading, if there is any. */
static void print_excerpt(const char *heading, Span text)
{
    if (text.length)
        printf("%s:\n", heading);
    for (size_t lines = 0; text.length && lines < SHOWN_LINES; lines++) {
        const char *end = memchr(text.at, '\n', text.length);
        size_t length = end ? (size_t)(end - text.at) : text.length;
        fputs("    ", stdout);
        print_span_safely(stdout, span_trim_end((Span){text.at, MIN(length, SHOWN_BYTES)}));
        puts(length > SHOWN_BYTES ? "..." : "");
        text = span_from(text, MIN(length + 1, text.length));
    }
    if (text.length)
        puts("    ...");
}

static void print_errors(const Result *result)
{
    if (result->errors.length)
        print_excerpt("The end of its standard error", last_lines(buffer_span(&result->errors)));
}

static void print_passes(const Outcome *outcome)
{
    const Cases *cases = outcome->cases;
    for (size_t first = 0, end = 0; first < cases->count; first = end) {
        size_t marks[CASE_OVERRAN + 1] = {0};
        Size size = cases->at[first].size;
        for (; end < cases->count && size_equal(cases->at[end].size, size); end++)
            marks[outcome->grade.marks[end]]++;
        char name[48];
        snprintf(name, sizeof name, SIZE_FORMAT, SIZE_ARGS(size));
        printf("%9s %4zu of %3zu", name, marks[CASE_PASSED], end - first);
        if (marks[CASE_NOT_RUN])
            printf("  (%zu not run, after three cases passed a limit)", marks[CASE_NOT_RUN]);
        putchar('\n');
    }
}

static void print_repeat(const Outcome *outcome, Convention convention, const Request *request)
{
    Buffer line = {0};
    const char *file = outcome->program.file;
    buffer_printf(&line, "    tile-check");
    convention_as_options(&line, convention, true);
    buffer_append(&line, span_of(outcome->more_options));
    if (request)
        buffer_printf(&line, " --size %" PRIu64, request->size.rows);
    if (request && request->has_hole)
        buffer_printf(&line, " --hole " CELL_FORMAT, CELL_ARGS(request->hole, convention.base));
    if (file && *file == '-')
        buffer_quote(&line, "--");
    if (file)
        buffer_quote(&line, file);
    print_line(&line);
}

static void print_case(Convention convention, Request request)
{
    Buffer text = {0};
    printf("\nThe smallest failure is " SIZE_FORMAT, SIZE_ARGS(request.size));
    if (request.has_hole)
        printf(" with the hole at " CELL_FORMAT " (row, column, from %u)",
               CELL_ARGS(request.hole, convention.base), convention.base);
    puts(".");
    if (template_fields(convention.command) & ~(unsigned)FIELD_PROGRAM) {
        shell_fill(&text, convention.command, request, convention.base);
        bool has_file = template_fields(convention.command) & FIELD_PROGRAM;
        print_excerpt(has_file ? "The command, where $1 is the file" : "The command",
                      buffer_span(&text));
        text.length = 0;
    }
    if (convention.input)
        template_fill_input(&text, convention.input, request, convention.base);
    print_excerpt("Its input", buffer_span(&text));
    free(text.at);
}

/* Places are counted as the program counts them, which is how its author thinks of them. */
static void print_smallest_failure(const Outcome *outcome)
{
    Convention convention = outcome->program.convention;
    Failure failure = failure_of(outcome, convention.base);
    const Verdict *verdict = &failure.verdict;
    bool is_clean = result_is_clean(failure.result), has_board = verdict->board.size.cols;
    print_case(convention, *failure.request);
    if (!is_clean) {
        printf("%s: ", failure.kind);
        print_line(&failure.message);
    }
    if (verdict->status && (has_board || is_clean))
        print_text(&(Printer){.out = stdout, .most_faults = outcome->most_faults}, verdict);
    if (verdict->status && (!has_board || verdict->faults.kept->kind == FAULT_SIZE))
        print_excerpt("Its output", buffer_span(&failure.result->output));
    print_errors(failure.result);
    puts("To repeat it:");
    print_repeat(outcome, convention, failure.request);
    putchar('\n');
    failure_free(&failure);
}

static void print_no_board(const Outcome *outcome)
{
    Failure failure = failure_of(outcome, 0);
    print_safely(stdout, outcome_name(outcome));
    fputs(": ", stdout);
    print_line(&failure.message);
    if (failure.result) {
        print_excerpt("That first input", buffer_span(&outcome->probes.first_input));
        print_excerpt("Its output", buffer_span(&failure.result->output));
        puts(failure.result->output.length ? "" : "It printed nothing on standard output.\n");
        print_errors(failure.result);
        print_paragraph(
            stdout,
            "Three numbers were tried on one line, on several, and as arguments. "
            "If the program asks for more, such as a choice from a menu, give all the answers "
            "in order. {n} is the side, {k} its exponent, and --base 1 counts from 1:");
        print_repeat(outcome,
                     (Convention){outcome->command, "1\\n{n}\\n{row}\\n{col}",
                                  outcome->program.options.base},
                     NULL);
        putchar('\n');
    }
    failure_free(&failure);
}

void report_print(const Outcome *outcome)
{
    Buffer line = {0};
    Convention convention = outcome->program.convention;
    if (outcome->was_graded && outcome->was_probed) {
        buffer_printf(&line, "%s: takes its input as with", outcome_name(outcome));
        convention_as_options(&line, convention, !convention.input);
        print_line(&line);
    }
    if (outcome->was_graded)
        print_passes(outcome);
    if (outcome_status(outcome))
        (outcome->was_graded ? print_smallest_failure : print_no_board)(outcome);
    outcome_in_brief(&line, outcome);
    print_line(&line);
}
