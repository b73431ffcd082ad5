#include "record.h"

#include <stdlib.h>

#include "cli/fields.h"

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
    if (test->results.has_survivor) {
        word_survivor(out);
        buffer_printf(out, "; ");
    }
    if (test_ignored(test)) {
        word_ignoring(out, test);
        buffer_printf(out, "; ");
    }
    if (test_is_guess(test))
        buffer_printf(out, "the form of input is a guess, which --input and --base would settle; ");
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

static void add_sizes(Fields fields, const Results *results)
{
    const Cases *cases = results->cases;
    bool json = fields.is_json;
    buffer_put(fields.text, json ? ",\"sizes\":[" : "\t");
    for (size_t first = 0, end; first < cases->count; first = end) {
        end = cases_end_of_size(cases, first);
        if (first)
            buffer_put(fields.text, json ? "," : " ");
        buffer_printf(
            fields.text,
            json ? "{\"size\":%" PRIu64 ",\"passed\":%zu,\"cases\":%zu}" : "%" PRIu64 ":%zu/%zu",
            cases->at[first].size.rows, results_score(results, first, end).passed, end - first);
    }
    buffer_put(fields.text, json ? "]" : "");
}

/* How the form of input is known; or NULL if there is none. */
static const char *form_status(const Test *test)
{
    if (form_is_stated(test->program.form))
        return "stated";
    if (test_is_guess(test))
        return "guessed";
    return test->profile.obstacle || test->doubts.is_guess ? NULL : "found";
}

void record_print_tsv_header(void)
{
    puts("file\tstatus\tpassed\tcases\tinput\tsize\trow\tcol\tkind\tmessage\t"
         "sizes\tpassed_split\tpassed_zero\tignores\town_terms\tbranch\tright_boards\t"
         "not_run\tform\tpassed_last");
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
    Fields fields = fields_open(json, test_name(test));
    fields_text(fields, "status", status_name(status));
    fields_number(fields, "passed", true, score.passed);
    fields_number(fields, "cases", true, score.cases);
    fields_text(fields, "input", input.length ? input.at + 1 : NULL); /* less its first blank */
    fields_number(fields, "size", failure, request.size.rows);
    fields_number(fields, "row", request.has_hole, request.hole.row + base);
    fields_number(fields, "col", request.has_hole, request.hole.col + base);
    fields_text(fields, "kind", kind);
    fields_text(fields, "message", message.at);
    add_sizes(fields, &test->results);
    fields_number(fields, "passed_split", true, score.passed_split);
    fields_number(fields, "passed_zero", true, score.passed_zero);
    fields_text(fields, "ignores", status ? test_ignored(test) : NULL);
    fields_text(fields, "own_terms", own_terms.length ? own_terms.at + 1 : NULL);
    fields_text(fields, "branch", test_pattern(test).branch);
    if (json)
        fields_text(fields, "report", report);
    fields_number(fields, "right_boards", true, score.right_boards);
    fields_number(fields, "not_run", true, score.cases - score.run);
    fields_text(fields, "form", form_status(test));
    fields_number(fields, "passed_last", true, score.passed_last);
    fields_print(fields, stdout);
    free(input.at);
    free(message.at);
    free(own_terms.at);
}
