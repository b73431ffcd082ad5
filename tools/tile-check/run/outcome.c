#include "outcome.h"

#include <stdlib.h>

#include "../fields.h"

Status outcome_status(const Outcome *outcome)
{
    if (!outcome->grade.has_board && !(outcome->was_graded && outcome->probes.found))
        return STATUS_TROUBLE;
    return outcome->grade.passed == outcome->cases->count ? STATUS_YES : STATUS_NO;
}

static const char *word_ending(Buffer *out, const Result *result)
{
    switch (result->ending) {
    case ENDED_BY_SIGNAL:
        buffer_printf(out, "the program was ended by signal %d (%s)", result->code,
                      strsignal(result->code));
        return "signal";
    case ENDED_BY_TIMEOUT:
        buffer_printf(out, "%s at the time limit of %g s",
                      result->left_child
                          ? "the program had ended, but a process that it started was still running"
                          : "the program was still running",
                      result->limits.seconds);
        return "timeout";
    case ENDED_BY_FLOOD:
        buffer_printf(out, "the program printed more than %zu MiB", result->limits.bytes >> 20);
        return "output";
    default:
        buffer_printf(out, "the program ended with status %d", result->code);
        return "exit";
    }
}

static void word_case(Failure *failure, const Outcome *outcome)
{
    const Verdict *verdict = &failure->verdict;
    Buffer *message = &failure->message;
    if (result_is_clean(failure->result)) {
        failure->kind = fault_name(verdict->faults.kept->kind);
        fault_in_words(message, verdict->faults.kept, verdict->faults.base);
        return;
    }
    failure->kind = word_ending(message, failure->result);
    if (!verdict->status)
        buffer_printf(message, ", though its board is right");
    if (!verdict->status && failure->result->ending == ENDED_BY_EXIT) {
        Buffer lenient = {0};
        buffer_printf(&lenient, "%s; true", outcome->program.convention.command);
        buffer_printf(message, "; to let that pass, use --run");
        buffer_quote(message, lenient.at);
        free(lenient.at);
    }
}

Failure failure_of(const Outcome *outcome, unsigned base)
{
    Failure failure = {.kind = fault_name(FAULT_UNREADABLE)};
    Program program = outcome->program;
    if (outcome->trouble) {
        buffer_printf(&failure.message, "cannot open: %s", outcome->trouble);
    } else if (!outcome->was_graded) {
        failure.result = &outcome->probes.first;
        buffer_printf(&failure.message, "no board came back for any usual form of input");
        if (!result_is_clean(failure.result)) {
            buffer_printf(&failure.message, "; for the first, ");
            failure.kind = word_ending(&failure.message, failure.result);
        }
    } else {
        program.options.base = base;
        program.rules.explain = true;
        failure.request = &outcome->cases->at[outcome->grade.smallest];
        failure.result = &outcome->grade.smallest_result;
        failure.verdict =
            program_judge(&program, failure.result, *failure.request, outcome->most_faults);
        word_case(&failure, outcome);
    }
    return failure;
}

void failure_free(Failure *failure)
{
    verdict_free(&failure->verdict);
    free(failure->message.at);
}

void outcome_in_brief(Buffer *out, const Outcome *outcome)
{
    size_t count = outcome->cases->count;
    buffer_printf(out, "%s: %s: %zu of %zu case%s passed", outcome_name(outcome),
                  status_name(outcome_status(outcome)), outcome->grade.passed, count,
                  plural(count));
}

/* The fields of a record that are text, or NULL. Places are counted from the user's --base. */
typedef struct {
    Failure failure;
    Buffer options;
    const char *input, *message;
    Request request;
} Record;

static Record record_of(const Outcome *outcome)
{
    Record record = {0};
    Convention convention = outcome->program.convention;
    unsigned base = outcome->program.options.base;
    if (outcome->was_graded) {
        convention_as_options(&record.options, convention, !convention.input);
        record.input = buffer_string(&record.options) + 1;
    }
    if (!outcome_status(outcome))
        return record;
    record.failure = failure_of(outcome, base);
    if (record.failure.verdict.step)
        buffer_printf(&record.failure.message, ". %s", record.failure.verdict.step);
    record.message = buffer_string(&record.failure.message);
    if (record.failure.request)
        record.request = *record.failure.request;
    record.request.hole = (Cell){CELL_ARGS(record.request.hole, base)};
    return record;
}

static void end_record(Record *record, const char *end)
{
    fputs(end, stdout);
    failure_free(&record->failure);
    free(record->options.at);
}

void outcome_print_json(const Outcome *outcome)
{
    Record record = record_of(outcome);
    Request request = record.request;
    fputs("{\"file\":", stdout);
    json_string(stdout, outcome_name(outcome));
    json_text(stdout, "status", status_name(outcome_status(outcome)));
    json_number(stdout, "passed", true, outcome->grade.passed);
    json_number(stdout, "cases", true, outcome->cases->count);
    json_text(stdout, "input", record.input);
    json_number(stdout, "size", request.size.rows, request.size.rows);
    json_number(stdout, "row", request.has_hole, request.hole.row);
    json_number(stdout, "col", request.has_hole, request.hole.col);
    json_text(stdout, "kind", record.failure.kind);
    json_text(stdout, "message", record.message);
    end_record(&record, "}\n");
}

void outcome_print_tsv_header(void)
{
    puts("file\tstatus\tpassed\tcases\tinput\tsize\trow\tcol\tkind\tmessage");
}

void outcome_print_tsv(const Outcome *outcome)
{
    Record record = record_of(outcome);
    Request request = record.request;
    tsv_file(stdout, outcome_name(outcome));
    tsv_text(stdout, status_name(outcome_status(outcome)));
    tsv_number(stdout, true, outcome->grade.passed);
    tsv_number(stdout, true, outcome->cases->count);
    tsv_text(stdout, record.input);
    tsv_number(stdout, request.size.rows, request.size.rows);
    tsv_number(stdout, request.has_hole, request.hole.row);
    tsv_number(stdout, request.has_hole, request.hole.col);
    tsv_text(stdout, record.failure.kind);
    tsv_text(stdout, record.message);
    end_record(&record, "\n");
}
