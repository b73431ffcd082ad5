#include "run.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "../template.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "record.h"
#include "report.h"

/* What an interrupt has to say. */
static struct {
    Format format;
    Report report;  /* on the program that is being tested */
    Buffer summary; /* a line for each that has been, with a NUL after it; only of several */
} so_far;

static bool needs_probes(Convention convention)
{
    return !convention.input && !(template_fields(convention.command) & ~(unsigned)FIELD_PROGRAM);
}

/* Which placeholders the program is not yet known to heed, as far as the cases vary in them. */
static unsigned fields_in_doubt(const Outcome *outcome)
{
    if (outcome->was_probed)
        return outcome->probes.confirmed ? 0 : SIZE_FIELDS | HOLE_FIELDS;
    bool has_several_sizes = cases_end_of_size(outcome->cases, 0) < outcome->cases->count;
    return HOLE_FIELDS | (has_several_sizes ? SIZE_FIELDS : 0);
}

static void learn_and_grade(Outcome *outcome, Report *report)
{
    Program *program = &outcome->program;
    if (program->file && access(program->file, F_OK) != 0) {
        outcome->trouble = strerror(errno);
        return;
    }
    outcome->was_probed = needs_probes(program->convention);
    if (outcome->was_probed) {
        probe(program, &outcome->probes);
        program->convention = outcome->probes.convention;
    }
    outcome->was_graded = !outcome->was_probed || outcome->probes.found;
    if (!outcome->was_graded)
        return;
    outcome->habits =
        habits_learn(program, outcome->command, fields_in_doubt(outcome), outcome->most_faults);
    while (report->reported < outcome->cases->count) {
        grade_up_to(&outcome->grade, cases_end_of_size(outcome->cases, report->reported));
        progress_make_way();
        report_size(report);
        cli_flush();
    }
}

/* Even -q does not hide trouble. */
static void print_trouble(const Outcome *outcome)
{
    if (outcome_status(outcome) != STATUS_TROUBLE)
        return;
    Failure failure = failure_of(outcome, outcome->program.options.base);
    cli_warn("%s: %s", outcome_name(outcome), buffer_string(&failure.message));
    failure_free(&failure);
}

static void check_command(Convention convention, bool has_files)
{
    unsigned fields = template_fields(convention.command);
    template_check(convention.input, fields | template_fields(convention.input));
    if (has_files && !(fields & FIELD_PROGRAM))
        cli_fail("with files, --run needs {} where each name goes, as in --run 'python3 {}'; "
                 "a command with arguments needs quotes");
    if (!has_files && fields & FIELD_PROGRAM)
        cli_fail("--run has {}, but no files are named to stand for it");
}

static void print_summary(void)
{
    const Buffer *lines = &so_far.summary;
    for (size_t at = 0; at < lines->length; at += strlen(lines->at + at) + 1) {
        print_safely(stdout, lines->at + at);
        putchar('\n');
    }
}

/* Marks for some of the cases would mislead, so the program gets no record. */
static void on_interrupt(void)
{
    progress_clear();
    if (so_far.format != PRINT_TEXT) {
        cli_warn("%s: interrupted, so it has no verdict", outcome_name(so_far.report.outcome));
        return;
    }
    report_interrupt(&so_far.report);
    fputs(so_far.summary.length ? "\n" : "", stdout);
    print_summary();
    fflush(stdout);
}

static Status test_program(const Run *run, Outcome *outcome)
{
    char *text = NULL;
    size_t length;
    Report *report = &so_far.report;
    *report = (Report){run->format == PRINT_TEXT ? stdout : open_memstream(&text, &length),
                       .outcome = outcome};
    if (!report->out)
        cli_fail("cannot hold the report: %s", strerror(errno));
    learn_and_grade(outcome, report);
    progress_clear();
    report_end(report);
    if (report->out != stdout)
        fclose(report->out);
    if (run->format == PRINT_JSON)
        record_print_json(outcome, text);
    else if (run->format == PRINT_TSV)
        record_print_tsv(outcome);
    else if (run->format == PRINT_NOTHING)
        print_trouble(outcome);
    free(text);
    return outcome_status(outcome);
}

Status run_programs(const Run *run, char **files)
{
    Convention convention = run->program.convention;
    check_command(convention, *files);
    Cases cases =
        cases_for(run->sides, &run->program.options.expected,
                  needs_probes(convention) || convention_fields(convention) & HOLE_FIELDS);
    size_t count = 1;
    while (*files && files[count])
        count++;
    if (run->format == PRINT_TSV)
        record_print_tsv_header();
    Status worst = STATUS_YES;
    so_far.format = run->format;
    process_prepare(on_interrupt);
    progress_start();
    for (size_t i = 0; i < count; i++) {
        char doing[64];
        snprintf(doing, sizeof doing, "program %zu of %zu", i + 1, count);
        Outcome outcome = {run->program, convention.command, run->more_options, run->most_faults,
                           .cases = &cases};
        outcome.program.file = files[i];
        outcome.grade =
            (Grade){&outcome.program, &cases, MIN(run->jobs, process_most()), .doing = doing};
        cli_flush();
        progress_show(doing, 0, cases.count);
        Status status = test_program(run, &outcome);
        worst = MAX(worst, status);
        if (run->format == PRINT_TEXT && count > 1) {
            putchar('\n');
            outcome_in_brief(&so_far.summary, &outcome);
            buffer_append(&so_far.summary, (Span){"", 1});
        }
        outcome_free(&outcome);
    }
    print_summary();
    cli_flush();
    free(so_far.summary.at);
    free(cases.at);
    return worst;
}
