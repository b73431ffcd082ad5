#include "run.h"

#include <errno.h>
#include <stdlib.h>

#include "../template.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "probe.h"
#include "record.h"
#include "report.h"

/* What an interrupt has to say. */
static struct {
    PrintMode format;
    const Test *test; /* of the present program */
    size_t first;     /* the first case of the size that is being run */
    Buffer summary;   /* a line for each program so far, with a NUL after it; only of several */
} so_far;

static void check_command(Form form, bool has_files)
{
    unsigned fields = template_fields(form.command);
    template_check(form.input, form_fields(form));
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
        cli_warn("%s: interrupted, so it has no verdict", test_name(so_far.test));
        return;
    }
    report_interrupt(stdout, so_far.test, so_far.first);
    fputs(so_far.summary.length ? "\n" : "", stdout);
    print_summary();
    fflush(stdout);
}

static void test_program(Test *test, FILE *report)
{
    const Cases *cases = test->results.cases;
    so_far.test = test;
    so_far.first = 0;
    probe(&test->samples);
    test->profile = profile_of(&test->samples);
    if (!test->profile.obstacle)
        test_weigh_doubts(test);
    for (; !test->profile.obstacle && so_far.first < cases->count;
         so_far.first = cases_end_of_size(cases, so_far.first)) {
        results_wait(&test->results, cases_end_of_size(cases, so_far.first));
        progress_make_way();
        report_size(report, test, so_far.first);
        cli_flush();
    }
    progress_clear();
    report_end(report, test);
}

static void test_and_print(Test *test, PrintMode format)
{
    char *text = NULL;
    size_t length;
    FILE *report = format == PRINT_TEXT ? stdout : open_memstream(&text, &length);
    if (!report)
        cli_fail("cannot hold the report: %s", strerror(errno));
    test_program(test, report);
    if (report != stdout)
        fclose(report);
    if (format == PRINT_JSON || format == PRINT_TSV)
        record_print(test, format == PRINT_JSON ? text : NULL);
    free(text);
    if (format == PRINT_NOTHING && test_status(test) == STATUS_TROUBLE) { /* even -q shows that */
        Buffer message = {0};
        record_message(&message, test);
        cli_warn("%s: %s", test_name(test), message.at);
        free(message.at);
    }
}

Status run_programs(const Suite *suite, char **files)
{
    Form form = suite->program.form;
    check_command(form, *files);
    Cases cases = cases_for(suite->sides, &suite->program.options.expected,
                            !form_is_stated(form) || form_fields(form) & HOLE_FIELDS);
    size_t count = 1;
    while (*files && files[count])
        count++;
    if (suite->format == PRINT_TSV)
        record_print_tsv_header();
    Status worst = STATUS_YES;
    so_far.format = suite->format;
    process_prepare(suite->program.limits.seconds, on_interrupt);
    progress_start();
    for (size_t i = 0; i < count; i++) {
        char doing[64];
        snprintf(doing, sizeof doing, "program %zu of %zu", i + 1, count);
        Test test = {.program = suite->program,
                     .samples.program = &test.program,
                     .results = {&test.program, &test.profile, &cases,
                                 MIN(suite->jobs, process_most()), .doing = doing}};
        test.program.file = files[i];
        cli_flush();
        progress_show(doing, 0, cases.count);
        test_and_print(&test, suite->format);
        worst = MAX(worst, test_status(&test));
        if (suite->format == PRINT_TEXT && count > 1) {
            putchar('\n');
            word_score(&so_far.summary, &test);
            buffer_append(&so_far.summary, (Span){"", 1});
        }
        results_free(&test.results);
        samples_free(&test.samples);
    }
    print_summary();
    cli_flush();
    free(so_far.summary.at);
    cases_free(&cases);
    return worst;
}
