#include "run.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "../template.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "report.h"

static bool needs_probes(Convention convention)
{
    return !convention.input && !(template_fields(convention.command) & ~(unsigned)FIELD_PROGRAM);
}

static Outcome test_program(const Run *run, const Cases *cases, const char *file, const char *doing)
{
    Outcome outcome = {run->program, run->program.convention.command, run->more_options,
                       run->most_faults, .cases = cases};
    outcome.program.file = file;
    if (file && access(file, F_OK) != 0) {
        outcome.trouble = strerror(errno);
        return outcome;
    }
    progress_show(doing, 0, cases->count);
    outcome.was_probed = needs_probes(outcome.program.convention);
    if (outcome.was_probed) {
        outcome.probes = probe(&outcome.program);
        outcome.program.convention = outcome.probes.convention;
    }
    outcome.was_graded = !outcome.was_probed || outcome.probes.found;
    if (outcome.was_graded)
        outcome.grade =
            grade_program(&outcome.program, cases, MIN(run->jobs, process_most()), doing);
    return outcome;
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

/* After several reports, a line for each. */
static void print_summary(Span lines)
{
    for (const char *line = lines.at; line < lines.at + lines.length; line += strlen(line) + 1) {
        print_safely(stdout, line);
        putchar('\n');
    }
}

Status run_programs(const Run *run, char **files)
{
    static void (*const printers[])(const Outcome *) = {[PRINT_TEXT] = report_print,
                                                        [PRINT_JSON] = outcome_print_json,
                                                        [PRINT_TSV] = outcome_print_tsv,
                                                        [PRINT_NOTHING] = print_trouble};
    Convention convention = run->program.convention;
    check_command(convention, *files);
    Cases cases = cases_for(run->sides, &run->program.options.expected,
                            needs_probes(convention) || convention_has_hole(convention));
    size_t count = 1;
    while (*files && files[count])
        count++;
    if (run->format == PRINT_TSV)
        outcome_print_tsv_header();
    Buffer summary = {0};
    Status worst = STATUS_YES;
    progress_start();
    for (size_t i = 0; i < count; i++) {
        char doing[64];
        snprintf(doing, sizeof doing, "program %zu of %zu", i + 1, count);
        Outcome outcome = test_program(run, &cases, files[i], doing);
        progress_clear();
        printers[run->format](&outcome);
        if (run->format == PRINT_TEXT && count > 1) {
            putchar('\n');
            outcome_in_brief(&summary, &outcome);
            buffer_append(&summary, (Span){"", 1});
        }
        cli_flush();
        worst = MAX(worst, outcome_status(&outcome));
        probes_free(&outcome.probes);
        grade_free(&outcome.grade);
    }
    if (summary.length)
        print_summary(buffer_span(&summary));
    free(summary.at);
    free(cases.at);
    return worst;
}
