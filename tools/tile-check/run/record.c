#include "record.h"

#include <stdlib.h>

#include "../fields.h"

/* Returns the kind of its first fault. Places are counted from the user's --base. */
static const char *word_wrong_board(Buffer *out, const Test *test, const Answer *answer)
{
    Verdict verdict = test_explain(test, answer, test->program.options.base);
    Buffer more = {0};
    fault_in_words(out, verdict.faults.kept, verdict.faults.base);
    word_likely_cause(&more, test, answer);
    if (verdict.step)
        buffer_printf(&more, " %s", verdict.step);
    word_pattern(&more, test);
    if (more.length)
        buffer_printf(out, ".%s", more.at);
    free(more.at);
    free(verdict.drawing);
    free(verdict.step);
    return fault_name(verdict.faults.kept->kind);
}

const char *record_message(Buffer *out, const Test *test)
{
    const Answer *failure = test->results.first_failure, *wrong = test->results.first_wrong;
    if (test->profile.obstacle)
        return word_obstacle(out, test);
    if (test->doubts.is_guess)
        buffer_printf(out, "the form of input is a guess, which --input and --base would settle; ");
    if (test_ignored(test)) {
        word_ignoring(out, test);
        buffer_printf(out, "; ");
    }
    if (run_is_clean(&failure->run))
        return word_wrong_board(out, test, failure);
    const char *kind = word_ending(out, &failure->run);
    buffer_printf(out, "%s.", failure->verdict.status ? "" : ", after a right board");
    if (wrong && wrong->run.tag < test->results.counted && wrong->verdict.status == STATUS_NO) {
        buffer_printf(out, " The smallest wrong board is " SIZE_FORMAT ": ",
                      SIZE_ARGS(wrong->question.request.size));
        word_wrong_board(out, test, wrong);
    } else {
        Buffer options = {0};
        const char *advice = word_way_round_ending(&options, test);
        if (advice)
            buffer_printf(out, " %s, use%s", advice, options.at);
        free(options.at);
    }
    return kind;
}

/* Each prints a field after the first. A table has no use for the name. */
static void print_text_field(bool json, const char *name, const char *text)
{
    if (json)
        json_text(stdout, name, text);
    else
        tsv_text(stdout, text);
}

static void print_number_field(bool json, const char *name, bool known, uint64_t value)
{
    if (json)
        json_number(stdout, name, known, value);
    else
        tsv_number(stdout, known, value);
}

static void print_sizes(bool json, const Results *results)
{
    const Cases *cases = results->cases;
    fputs(json ? ",\"sizes\":[" : "\t", stdout);
    for (size_t first = 0, end; first < cases->count; first = end) {
        end = cases_end_of_size(cases, first);
        printf(json ? "%.*s{\"size\":%" PRIu64 ",\"passed\":%zu,\"cases\":%zu}"
                    : "%.*s%" PRIu64 ":%zu/%zu",
               first > 0, json ? "," : " ", cases->at[first].size.rows,
               results_score(results, first, end).passed, end - first);
    }
    fputs(json ? "]" : "", stdout);
}

void record_print_tsv_header(void)
{
    puts("file\tstatus\tpassed\tcases\tinput\tsize\trow\tcol\tkind\tmessage\t"
         "sizes\tpassed_split\tpassed_zero\tignores\town_terms\tbranch\tright_boards");
}

void record_print(const Test *test, const char *report)
{
    bool json = report;
    unsigned base = test->program.options.base;
    Status status = test_status(test);
    Score score = test_score(test);
    const Answer *failure = test->results.first_failure;
    Request request = failure ? failure->question.request : (Request){0};
    Buffer input = {0}, message = {0}, own_terms = {0};
    const char *kind = failure || test->profile.obstacle ? record_message(&message, test) : NULL;
    if (!test->profile.obstacle)
        word_form(&input, test);
    if (status && test_ignored(test))
        word_own_terms(&own_terms, test, false);
    fputs(json ? "{\"file\":" : "", stdout);
    (json ? json_string : tsv_file)(stdout, test_name(test));
    print_text_field(json, "status", status_name(status));
    print_number_field(json, "passed", true, score.passed);
    print_number_field(json, "cases", true, score.cases);
    print_text_field(json, "input", input.length ? input.at + 1 : NULL); /* less its first blank */
    print_number_field(json, "size", failure, request.size.rows);
    print_number_field(json, "row", request.has_hole, request.hole.row + base);
    print_number_field(json, "col", request.has_hole, request.hole.col + base);
    print_text_field(json, "kind", kind);
    print_text_field(json, "message", message.at);
    print_sizes(json, &test->results);
    print_number_field(json, "passed_split", true, score.passed_split);
    print_number_field(json, "passed_zero", true, score.passed_zero);
    print_text_field(json, "ignores", status ? test_ignored(test) : NULL);
    print_text_field(json, "own_terms", own_terms.length ? own_terms.at + 1 : NULL);
    print_text_field(json, "branch", test_pattern(test).branch);
    if (json)
        json_text(stdout, "report", report);
    print_number_field(json, "right_boards", true, score.right_boards);
    puts(json ? "}" : "");
    free(input.at);
    free(message.at);
    free(own_terms.at);
}
