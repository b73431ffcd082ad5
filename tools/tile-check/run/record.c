#include "record.h"

#include <stdlib.h>

#include "../fields.h"

/* How a format prints a field after the first. A table has no use for the name. */
typedef struct {
    void (*text)(FILE *out, const char *name, const char *text);
    void (*number)(FILE *out, const char *name, bool known, uint64_t value);
    void (*sizes)(const Outcome *outcome);
} Printers;

/* Options without the blank before the first, or NULL if there are none. */
static const char *options_text(const Buffer *options)
{
    return options->length ? options->at + 1 : NULL;
}

/* All that the report says of the failure, in one line. */
static const char *word_message(Buffer *message, const Outcome *outcome, Failure *failure)
{
    if (habits_ignored(&outcome->habits))
        buffer_printf(message, "%s; ", outcome->habits.claim.at);
    buffer_printf(message, "%s", failure->message.at);
    if (failure->verdict.step)
        buffer_printf(message, ". %s", failure->verdict.step);
    if (failure->branch)
        buffer_printf(message, "%s %s", failure->verdict.step ? "" : ".", failure->evidence.at);
    return message->at;
}

/* Places are counted from the user's --base. */
static void print_fields(const Outcome *outcome, Printers print)
{
    unsigned base = outcome->program.options.base;
    Status status = outcome_status(outcome);
    Score score = outcome_score(outcome);
    Failure failure = status ? failure_of(outcome, base) : (Failure){0};
    Request request = failure.request ? *failure.request : (Request){0};
    Buffer input = {0}, message = {0};
    if (outcome->was_graded)
        outcome_input(&input, outcome);
    print.text(stdout, "status", status_name(status));
    print.number(stdout, "passed", true, score.passed);
    print.number(stdout, "cases", true, score.cases);
    print.text(stdout, "input", options_text(&input));
    print.number(stdout, "size", request.size.rows, request.size.rows);
    print.number(stdout, "row", request.has_hole, request.hole.row + base);
    print.number(stdout, "col", request.has_hole, request.hole.col + base);
    print.text(stdout, "kind", failure.kind);
    print.text(stdout, "message", status ? word_message(&message, outcome, &failure) : NULL);
    print.sizes(outcome);
    print.number(stdout, "passed_split", true, score.passed_split);
    print.number(stdout, "passed_zero", true, score.passed_zero);
    print.text(stdout, "ignores", status ? habits_ignored(&outcome->habits) : NULL);
    print.text(stdout, "own_terms", status ? options_text(&outcome->habits.own_terms) : NULL);
    print.text(stdout, "branch", failure.branch);
    failure_free(&failure);
    free(input.at);
    free(message.at);
}

static void json_sizes(const Outcome *outcome)
{
    const Cases *cases = outcome->cases;
    for (size_t first = 0, end; first < cases->count; first = end) {
        end = cases_end_of_size(cases, first);
        printf("%s{\"size\":%" PRIu64 ",\"passed\":%zu,\"cases\":%zu}",
               first ? "," : ",\"sizes\":[", cases->at[first].size.rows,
               grade_score(&outcome->grade, first, end).passed, end - first);
    }
    putchar(']');
}

void record_print_json(const Outcome *outcome, const char *report)
{
    fputs("{\"file\":", stdout);
    json_string(stdout, outcome_name(outcome));
    print_fields(outcome, (Printers){json_text, json_number, json_sizes});
    json_text(stdout, "report", report);
    puts("}");
}

static void cell_text(FILE *out, const char *name, const char *text)
{
    (void)name;
    tsv_text(out, text);
}

static void cell_number(FILE *out, const char *name, bool known, uint64_t value)
{
    (void)name;
    tsv_number(out, known, value);
}

static void cell_sizes(const Outcome *outcome)
{
    const Cases *cases = outcome->cases;
    for (size_t first = 0, end; first < cases->count; first = end) {
        end = cases_end_of_size(cases, first);
        printf("%c%" PRIu64 ":%zu/%zu", first ? ' ' : '\t', cases->at[first].size.rows,
               grade_score(&outcome->grade, first, end).passed, end - first);
    }
}

void record_print_tsv_header(void)
{
    puts("file\tstatus\tpassed\tcases\tinput\tsize\trow\tcol\tkind\tmessage\t"
         "sizes\tpassed_split\tpassed_zero\tignores\town_terms\tbranch");
}

void record_print_tsv(const Outcome *outcome)
{
    tsv_file(stdout, outcome_name(outcome));
    print_fields(outcome, (Printers){cell_text, cell_number, cell_sizes});
    putchar('\n');
}
