#include "report.h"

#include <stdlib.h>

#include "../fields.h"
#include "../template.h"
#include "cli/cli.h"
#include "excerpt.h"
#include "shell.h"

enum { SHOWN_WAYS = 3 };

/* Prints the text safely as one line, and frees it. */
static void print_line(FILE *out, Buffer *line)
{
    print_span_safely(out, buffer_span(line));
    putc('\n', out);
    free(line->at);
    *line = (Buffer){0};
}

/* Prints a command of ours with these options and the user's, and frees them. */
static void print_command(const Report *report, Buffer *options)
{
    Buffer line = {0};
    const char *file = report->outcome->program.file;
    buffer_printf(&line, "    tile-check%s%s", options->at, report->outcome->more_options);
    if (file && *file == '-')
        buffer_quote(&line, "--");
    if (file)
        buffer_quote(&line, file);
    print_line(report->out, &line);
    free(options->at);
}

static void print_verdict(const Report *report, const Verdict *verdict)
{
    print_text(&(Printer){.out = report->out, .most_faults = report->outcome->most_faults},
               verdict);
}

static void print_what_it_ignores(const Report *report)
{
    const Outcome *outcome = report->outcome;
    const Habits *habits = &outcome->habits;
    Buffer text = {0};
    buffer_printf(&text, "%s: %s.", outcome_name(outcome), habits->claim.at);
    print_line(report->out, &text);
    if (habits->right_boards == habits->boards) {
        fprintf(report->out, "Apart from that, the %zu boards that were looked at are right.\n",
                habits->boards);
    } else {
        fprintf(report->out,
                "Besides, %zu of the %zu boards that were looked at are wrong, such as this:\n",
                habits->boards - habits->right_boards, habits->boards);
        print_verdict(report, &habits->wrong_board);
    }
    fputs("To test it on its own terms:\n", report->out);
    if (strncmp(habits->own_terms.at, " --run", strlen(" --run")) != 0)
        convention_as_options(&text, (Convention){.command = outcome->command}, true);
    buffer_printf(&text, "%s", habits->own_terms.at);
    print_command(report, &text);
    putc('\n', report->out);
}

/* A program that ignores its input may yet pass the one size that it is tried on. */
static void print_opening(const Report *report, Score first_size)
{
    const Outcome *outcome = report->outcome;
    Buffer line = {0};
    if (habits_ignored(&outcome->habits) && first_size.passed < outcome->cases->count) {
        print_what_it_ignores(report);
    } else if (outcome->was_probed) {
        buffer_printf(&line, "%s: %s its input as with", outcome_name(outcome),
                      outcome->probes.confirmed ? "takes" : "is given");
        outcome_input(&line, outcome);
        if (!outcome->probes.confirmed)
            buffer_printf(&line, ", though its boards do not confirm that form");
        print_line(report->out, &line);
    }
}

static void print_case(FILE *out, Convention convention, Request request)
{
    Buffer command = {0}, input = {0};
    unsigned fields = template_fields(convention.command);
    fprintf(out, "\nThe smallest failure is " SIZE_FORMAT, SIZE_ARGS(request.size));
    if (request.has_hole)
        fprintf(out, " with the hole at " CELL_FORMAT " (row, column, from %u)",
                CELL_ARGS(request.hole, convention.base), convention.base);
    fputs(".\n", out);
    if (fields & ~(unsigned)FIELD_PROGRAM)
        shell_fill(&command, convention.command, request, convention.base);
    if (convention.input && *convention.input)
        template_fill_input(&input, convention.input, request, convention.base);
    excerpt_start(out, fields & FIELD_PROGRAM ? "The command, where $1 is the file" : "The command",
                  &command);
    excerpt_start(out, "Its input", &input);
    free(command.at);
    free(input.at);
}

static void print_repeat(const Report *report, Convention convention, Request request)
{
    Buffer options = {0};
    convention_as_options(&options, convention, true);
    buffer_printf(&options, " --size %" PRIu64, request.size.rows);
    if (request.has_hole)
        buffer_printf(&options, " --hole " CELL_FORMAT, CELL_ARGS(request.hole, convention.base));
    fputs("To repeat it:\n", report->out);
    print_command(report, &options);
}

/* Whether the text numbers two choices, as in "1. Tile" or "2) Quit". */
static bool has_menu(const Buffer *text)
{
    char next = '1';
    for (size_t i = 0; i + 2 < text->length && next < '3'; i++)
        next = (char)(next + (text->at[i] == next && is_one_of(text->at[i + 1], ".:)]-") &&
                              !is_digit(text->at[i + 2]) && !(i && is_digit(text->at[i - 1]))));
    return next == '3';
}

static void print_advice(const Report *report, const Result *result)
{
    const Outcome *outcome = report->outcome;
    Buffer options = {0};
    if (has_menu(&result->output)) {
        print_paragraph(report->out,
                        "It seems to offer a menu. Give all the answers in order, with any that "
                        "ends it. {n} is the "
                        "side and {k} its exponent; add --base 1 if it counts from 1:");
        convention_as_options(&options,
                              (Convention){outcome->command, "1\\n{n}\\n{row}\\n{col}",
                                           .base = outcome->program.options.base},
                              true);
        print_command(report, &options);
    } else if (result_is_clean(result)) {
        print_paragraph(
            report->out,
            "If it wants other input, give that with --input. If it draws its board, or "
            "prints it in a way of its own, see tiling-grading(7).");
    }
}

/* Places are counted as the program counts them, which is how its author thinks of them. */
static void print_smallest_failure(const Report *report)
{
    FILE *out = report->out;
    Convention convention = report->outcome->program.convention;
    Failure failure = failure_of(report->outcome, convention.base);
    const Verdict *verdict = &failure.verdict;
    bool is_clean = result_is_clean(failure.result), has_board = verdict->board.size.cols;
    if (failure.branch) {
        putc('\n', out);
        print_paragraph(out, failure.evidence.at);
    }
    print_case(out, convention, *failure.request);
    if (!is_clean) {
        fprintf(out, "%s: ", failure.kind);
        print_line(out, &failure.message);
    }
    /* The last board of a run that was cut off is not the program's fault. */
    bool is_judged = is_clean || (has_board && !result_overran(failure.result));
    if (verdict->status && is_judged)
        print_verdict(report, verdict);
    if (verdict->status && (!has_board || !is_judged || verdict->faults.kept->kind == FAULT_SIZE ||
                            verdict->faults.kept->kind == FAULT_RAGGED))
        excerpt_start(out, "Its output", &failure.result->output);
    excerpt_end(out, "The end of its standard error", &failure.result->errors);
    print_repeat(report, convention, *failure.request);
    /* A menu's first choice passes for a count of one case, and then it asks again. */
    if (!is_clean && report->outcome->probes.form.has_count)
        print_advice(report, failure.result);
    putc('\n', out);
    failure_free(&failure);
}

static void print_size(Report *report, const char *why_not_run)
{
    const Outcome *outcome = report->outcome;
    size_t first = report->reported,
           end = report->reported = cases_end_of_size(outcome->cases, first);
    Score score = grade_score(&outcome->grade, first, end);
    char name[48];
    if (!first)
        print_opening(report, score);
    snprintf(name, sizeof name, SIZE_FORMAT, SIZE_ARGS(outcome->cases->at[first].size));
    fprintf(report->out, "%9s %4zu of %3zu", name, score.passed, score.cases);
    if (score.run < score.cases)
        fprintf(report->out, "  (%zu not run%s)", score.cases - score.run, why_not_run);
    putc('\n', report->out);
    if (score.passed < score.run && !report->has_shown_failure)
        print_smallest_failure(report);
    report->has_shown_failure |= score.passed < score.run;
}

void report_size(Report *report)
{
    print_size(report, ", after three cases exceeded a limit");
}

static void print_way(FILE *out, const Way *way, size_t runs)
{
    Buffer line = {0};
    buffer_printf(&line, "In %zu of %zu tries, ", way->runs, runs);
    ending_in_words(&line, &way->result);
    buffer_printf(&line, "%s.",
                  way->result.output.length || way->result.errors.length ? ""
                                                                         : ", and printed nothing");
    putc('\n', out);
    print_paragraph(out, line.at);
    free(line.at);
    excerpt_start(out, "One such command", &way->command);
    excerpt_start(out, "One such input", &way->input);
    excerpt_start(out, "Its output", &way->result.output);
    excerpt_end(out, "The end of its standard error", &way->result.errors);
}

static void print_no_board(const Report *report)
{
    const Outcome *outcome = report->outcome;
    const Ways *ways = &outcome->probes.endings;
    Buffer line = {0};
    buffer_printf(&line, "%s: %s%s", outcome_name(outcome), outcome->trouble ? "cannot open: " : "",
                  outcome->trouble ? outcome->trouble : NO_BOARD_TEXT);
    print_line(report->out, &line);
    for (size_t i = 0; i < MIN(ways->count, SHOWN_WAYS); i++)
        print_way(report->out, &ways->at[i], ways->runs);
    if (ways->count) {
        putc('\n', report->out);
        print_advice(report, &ways->at->result);
    }
}

void report_end(Report *report)
{
    Buffer line = {0};
    if (!report->outcome->was_graded)
        print_no_board(report);
    outcome_in_brief(&line, report->outcome);
    print_line(report->out, &line);
}

void report_interrupt(Report *report)
{
    const Outcome *outcome = report->outcome;
    Score score = outcome_score(outcome);
    Buffer line = {0};
    if (score.run > report->reported)
        print_size(report, "");
    buffer_printf(&line, "%s: interrupted after %zu of %zu cases, of which %zu passed",
                  outcome_name(outcome), score.run, score.cases, score.passed);
    print_line(report->out, &line);
}
