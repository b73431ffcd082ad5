#include "report.h"

#include <stdlib.h>

#include "../template.h"
#include "cli/cli.h"
#include "cli/prose.h"

enum { SHOWN_LINES = 8, SHOWN_BYTES = 160, SHOWN_WAYS = 3 };

#define USE_A_FILTER "If it prints in a layout of its own, add a filter, as tiling-input(7) shows."
#define USE_FILES                                                                                  \
    "If it reads and writes files, use a command such as 'cat >in.txt; ./a.out; cat out.txt'."

/* Prints the text as a paragraph unless it is empty, and frees it. */
static void print_sentences(FILE *out, const char *before, Buffer *text)
{
    if (text->length) {
        fputs(before, out);
        print_paragraph(out, text->at);
    }
    free(text->at);
    *text = (Buffer){0};
}

/* Quotes the first lines of a program's own text, indented and escaped, unless it is empty. */
static void quote(FILE *out, const char *heading, Span text)
{
    if (text.length)
        fprintf(out, "%s:\n", heading);
    for (size_t lines = 0; text.length && lines < SHOWN_LINES; lines++) {
        const char *end = memchr(text.at, '\n', text.length);
        size_t length = end ? (size_t)(end - text.at) : text.length;
        Span line = span_trim_end((Span){text.at, MIN(length, SHOWN_BYTES)});
        fputs("    ", out);
        /* A tab parts the cells of many a board, and can do no harm. */
        for (const char *tab; (tab = memchr(line.at, '\t', line.length)); putc('\t', out)) {
            print_span_safely(out, (Span){line.at, (size_t)(tab - line.at)});
            line = span_from(line, (size_t)(tab - line.at) + 1);
        }
        print_span_safely(out, line);
        fputs(length > SHOWN_BYTES ? "...\n" : "\n", out);
        text = span_from(text, MIN(length + 1, text.length));
    }
    if (text.length)
        fputs("    ...\n", out);
}

static void quote_errors(FILE *out, const Run *run)
{
    if (!run->errors.length)
        return;
    size_t start = run->errors.length - 1;
    for (size_t lines = 0; start && (lines += run->errors.at[start - 1] == '\n') < SHOWN_LINES;)
        start--;
    quote(out, "The end of its standard error", span_from(buffer_span(&run->errors), start));
}

static void quote_question(FILE *out, const Test *test, const Question *question)
{
    if (question->has_arguments)
        quote(out, test->program.file ? "The command, where $1 is the file" : "The command",
              buffer_span(&question->command));
    if (question->input.length > 1)
        quote(out, "Its input", buffer_span(&question->input));
}

/* The quotation starts at the board that was judged, if the run ended after it. */
static void quote_output(FILE *out, const Answer *answer)
{
    char heading[48] = "Its output";
    uint64_t line = run_overran(&answer->run) ? 0 : answer->verdict.board.line;
    if (line > 1)
        snprintf(heading, sizeof heading, "Its output, from line %" PRIu64, line);
    quote(out, heading, answer_from_line(answer, line));
}

/* Prints a command of ours with these options and the user's, and frees them. */
static void print_command(FILE *out, const Test *test, Buffer *options)
{
    const char *file = test->program.file;
    buffer_printf(options, "%s%s", test->program.more_options, file && *file == '-' ? " --" : "");
    if (file)
        buffer_quote(options, file);
    fputs("    tile-check", out);
    print_line(out, options);
}

/* Places are counted as the program counts them, which is how its author thinks of them. */
static void print_request(FILE *out, const Test *test, Request request)
{
    unsigned base = test->profile.form.base;
    fprintf(out, SIZE_FORMAT, SIZE_ARGS(request.size));
    if (request.has_hole)
        fprintf(out, " with the hole at " CELL_FORMAT " (row, column, from %u)",
                CELL_ARGS(request.hole, base), base);
    fputs(".\n", out);
}

static void print_repeat(FILE *out, const Test *test, Request request)
{
    Buffer options = {0};
    form_as_options(&options, test->profile.form, true);
    buffer_printf(&options, " --size %" PRIu64, request.size.rows);
    if (request.has_hole)
        buffer_printf(&options, " --hole " CELL_FORMAT,
                      CELL_ARGS(request.hole, test->profile.form.base));
    fputs("To repeat it:\n", out);
    print_command(out, test, &options);
}

static void print_verdict(FILE *out, const Test *test, const Answer *answer)
{
    Verdict verdict = test_explain(test, answer, test->profile.form.base);
    print_text(&(Printer){.out = out, .most_faults = test->program.most_faults}, &verdict);
    free(verdict.drawing);
    free(verdict.step);
}

static void print_what_it_ignores(FILE *out, const Test *test)
{
    Buffer text = {0};
    Answer failed = test_failed_sample(test);
    buffer_printf(&text, "%s: ", test_name(test));
    word_ignoring(&text, test);
    buffer_printf(&text, ".");
    print_line(out, &text);
    if (failed.verdict.status) {
        fprintf(out, "Besides, not all the boards that were looked at %s. Here is one:\n",
                failed.verdict.status == STATUS_NO ? "are tilings" : "could be judged");
        print_verdict(out, test, &failed);
    } else {
        fputs("Apart from that, the boards that were looked at are right.\n", out);
    }
    answer_forget_reading(&failed);
    fputs("To test it on its own terms:\n", out);
    word_own_terms(&text, test, true);
    print_command(out, test, &text);
    putc('\n', out);
}

/* What was seen comes before what was guessed. */
static void print_opening(FILE *out, const Test *test)
{
    /* A program that ignores its input may yet pass the one case that it is tried on. */
    bool ignores = test_ignored(test) && test_status(test), is_guess = test_is_guess(test);
    Buffer line = {0};
    if (ignores)
        print_what_it_ignores(out, test);
    if (is_guess || (!ignores && !form_is_stated(test->program.form))) {
        buffer_printf(&line, "%s: %stakes its input as with", test_name(test),
                      is_guess ? "the marks rest on a guess, that it " : "");
        word_form(&line, test);
        print_line(out, &line);
    }
    if (is_guess)
        print_paragraph(out, "State its form with --input, and --base 1 if it counts from 1. "
                             "That also brings the hints, which a guess does not get.");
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

/* False if the run shows no menu. */
static bool print_menu_advice(FILE *out, const Test *test, const Run *run)
{
    if (!has_menu(&run->output))
        return false;
    Buffer options = {0};
    print_paragraph(out,
                    "It seems to offer a menu. Give all the answers in order, with any that ends "
                    "it. {n} is the side and {k} its exponent; add --base 1 if it counts from 1:");
    Form form = {.command = test->program.form.command,
                 .input = "1\\n{n}\\n{row}\\n{col}",
                 .base = test->program.form.base};
    form_as_options(&options, form, true);
    print_command(out, test, &options);
    return true;
}

/* The ways on for a program from which no probe brought a board. A crash needs no filter. */
static void print_ways_on(FILE *out, const Test *test, const Run *run)
{
    if (print_menu_advice(out, test, run))
        return;
    Buffer text = {0};
    buffer_printf(&text, "If it wants other input, give that with --input. " USE_FILES);
    if (run_is_clean(run))
        buffer_printf(&text, " " USE_A_FILTER " If it only draws, see tiling-grading(7).");
    print_sentences(out, "", &text);
}

/* Whether the run crashed, or ended badly in some other way, before it had printed a board. */
static bool ended_before_board(const Answer *answer)
{
    return !run_is_clean(&answer->run) && !answer_has_board(answer);
}

/* Of an answer that does not pass. The others have output that could not be judged. */
static bool surely_lacks_right_board(const Answer *answer)
{
    return answer->verdict.status == STATUS_NO || !answer->run.output.length ||
           ended_before_board(answer);
}

static void print_failure(FILE *out, const Test *test, const Answer *answer)
{
    const Verdict *verdict = &answer->verdict;
    const Run *run = &answer->run;
    bool is_wrong = answer == test->results.first_wrong;
    Buffer text = {0};
    if (is_wrong)
        word_pattern(&text, test);
    print_sentences(out, "\n", &text);
    fprintf(out, "\nThe smallest %s is ",
            answer == test->results.first_failure ? "failure"
            : surely_lacks_right_board(answer)    ? "case without a right board"
                                                  : "case that could not be judged");
    print_request(out, test, answer->question.request);
    quote_question(out, test, &answer->question);
    if (!run_is_clean(run)) {
        fprintf(out, "%s: ", word_ending(&text, run));
        buffer_printf(&text, "%s", verdict->status ? "" : ", after a right board");
        print_line(out, &text);
    }
    /* After a crash, "no board found" says nothing more, but a reason with a line does. */
    if (is_wrong && (!ended_before_board(answer) || verdict->faults.kept->line)) {
        print_verdict(out, test, answer);
        word_likely_cause(&text, test, answer);
        print_sentences(out, "", &text);
    }
    /* A drawing shows a board of the right shape better than its own text does. */
    bool is_drawn = is_wrong && size_equal(verdict->board.size, answer->question.request.size) &&
                    !verdict->has_ragged_rows;
    if (verdict->status && !is_drawn)
        quote_output(out, answer);
    quote_errors(out, run);
    print_repeat(out, test, answer->question.request);
    /* A menu's first choice passes for a count of one case, and then it asks again. */
    if (!run_is_clean(run) && test->samples.choices.has_count)
        print_menu_advice(out, test, run);
    putc('\n', out);
}

static void print_passes(FILE *out, const Test *test, size_t first, const char *why_not_run)
{
    const Results *results = &test->results;
    Score score = results_score(results, first, cases_end_of_size(results->cases, first));
    char name[48];
    snprintf(name, sizeof name, SIZE_FORMAT, SIZE_ARGS(results->cases->at[first].size));
    fprintf(out, "%9s %4zu of %3zu", name, score.passed, score.cases);
    if (score.right_boards > score.passed)
        fprintf(out, "  (%zu right board%s)", score.right_boards, plural(score.right_boards));
    if (score.run < score.cases)
        fprintf(out, "  (%zu not run%s)", score.cases - score.run, why_not_run);
    putc('\n', out);
}

/* Whether the answer, which may be NULL, is for a case that counts, of the size of case `first`. */
static bool is_of_size(const Results *results, const Answer *answer, size_t first)
{
    size_t end = MIN(cases_end_of_size(results->cases, first), results->counted);
    return answer && answer->run.tag >= first && answer->run.tag < end;
}

static void print_size(FILE *out, const Test *test, size_t first, const char *why_not_run)
{
    const Results *results = &test->results;
    if (!first)
        print_opening(out, test);
    print_passes(out, test, first, why_not_run);
    if (is_of_size(results, results->first_failure, first))
        print_failure(out, test, results->first_failure);
    if (results->first_wrong != results->first_failure &&
        is_of_size(results, results->first_wrong, first))
        print_failure(out, test, results->first_wrong);
}

void report_size(FILE *out, const Test *test, size_t first)
{
    print_size(out, test, first,
               test->results.has_survivor ? ""
                                          : ", since every hole that was tried exceeded a limit");
}

static void print_way(FILE *out, const Test *test, Way way, size_t tries)
{
    const Run *run = &way.example->run;
    Buffer text = {0};
    buffer_printf(&text, "In %zu of %zu tries, ", way.runs, tries);
    word_ending(&text, run);
    buffer_printf(&text, ", and printed %s.",
                  run->output.length || run->errors.length ? "words like these" : "nothing");
    print_sentences(out, "\n", &text);
    quote_question(out, test, &way.example->question);
    quote_output(out, way.example);
    quote_errors(out, run);
}

static void print_obstacle(FILE *out, const Test *test)
{
    Buffer line = {0};
    buffer_printf(&line, "%s: ", test_name(test));
    word_obstacle(&line, test);
    print_line(out, &line);
    if (test->profile.obstacle == CANNOT_START)
        quote_errors(out, &test->samples.at->answer.run);
    if (test->profile.obstacle != NO_BOARD_CAME)
        return;
    Way ways[SHOWN_WAYS];
    size_t tries = 0;
    for (size_t i = 0; i < test->samples.count; i++)
        tries += !test->samples.at[i].is_copy;
    for (size_t i = 0, count = test_ways(test, ways, SHOWN_WAYS); i < count; i++)
        print_way(out, test, ways[i], tries);
    putc('\n', out);
    print_ways_on(out, test, &ways->example->run);
}

static void print_failed_sample(FILE *out, const Test *test)
{
    Answer failed = test_failed_sample(test);
    if (failed.verdict.status) {
        fprintf(out, "Outside these cases, %s for ",
                surely_lacks_right_board(&failed) ? "it gave no right board"
                                                  : "its output could not be judged");
        print_request(out, test, failed.question.request);
        print_repeat(out, test, failed.question.request);
    }
    answer_forget_reading(&failed);
}

/* Whether the smallest wrong answer ended well, and yet no case has a board of its size. */
static bool may_be_misread(const Test *test)
{
    const Answer *wrong = test->results.first_wrong;
    return wrong && !ended_before_board(wrong) && !test_score(test).sized_boards &&
           !test_ignored(test) && !is_listed(wrong->verdict.labels.from);
}

void report_end(FILE *out, const Test *test)
{
    const Answer *wrong = test->results.first_wrong;
    const Doubts *suspected = &test->profile.doubts;
    Buffer text = {0}, options = {0};
    if (test->profile.obstacle) {
        print_obstacle(out, test);
    } else if (test->results.has_survivor) {
        buffer_printf(&text, "%s: ", test_name(test));
        word_survivor(&text);
        print_line(out, &text);
    } else if (!wrong && !suspected->ignores_size && !suspected->habit &&
               form_fields(test->profile.form) & SIZE_FIELDS) {
        print_failed_sample(out, test);
    } else if (may_be_misread(test)) {
        buffer_printf(&text, "No board of the size that was asked for could be read. %s",
                      wrong->run.output.length ? USE_A_FILTER : USE_FILES);
        print_sentences(out, "", &text);
    }
    const char *advice = word_way_round_ending(&options, test);
    if (advice) {
        buffer_printf(&text, "%s:", advice);
        print_sentences(out, "", &text);
        print_command(out, test, &options);
    }
    word_score(&text, test);
    print_line(out, &text);
}

void report_interrupt(FILE *out, const Test *test, size_t first)
{
    Score score = test_score(test);
    Buffer line = {0};
    if (test->results.counted > first)
        print_size(out, test, first, "");
    buffer_printf(&line, "%s: interrupted after %zu of %zu cases, of which %zu passed",
                  test_name(test), score.run, score.cases, score.passed);
    print_line(out, &line);
}
