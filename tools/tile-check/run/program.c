#include "program.h"

#include <stdlib.h>

#include "../template.h"
#include "cli/cli.h"
#include "shell.h"

enum { READ_OF_OVERRUN = 64 << 10 }; /* bytes; the rest is beside the point, and slow to read */

unsigned convention_fields(Convention convention)
{
    return template_fields(convention.command) | template_fields(convention.input) |
           convention.withheld;
}

void convention_as_options(Buffer *to, Convention convention, bool with_command)
{
    if (with_command) {
        /* In a comment, placeholders make the same cases and never reach the program. */
        Buffer command = {0};
        buffer_printf(&command, "%s%s%s", convention.command, convention.withheld ? " #" : "",
                      convention.withheld & SIZE_FIELDS ? " {n}" : "");
        buffer_printf(&command, "%s", convention.withheld & HOLE_FIELDS ? " {row} {col}" : "");
        buffer_printf(to, " --run");
        buffer_quote(to, command.at);
        free(command.at);
    }
    if (convention.input) {
        buffer_printf(to, " --input");
        buffer_quote(to, convention.input);
    }
    if (convention.base)
        buffer_printf(to, " --base %u", convention.base);
}

void program_start(const Program *program, Request request, size_t tag)
{
    Convention convention = program->convention;
    Buffer script = {0}, argument = {0}, input = {0};
    shell_fill(&script, convention.command, request, convention.base);
    if (program->file)
        shell_argument(&argument, convention.command, program->file);
    if (convention.input)
        template_fill_input(&input, convention.input, request, convention.base);
    if (input.length > MOST_INPUT)
        cli_fail("--input may come to at most %d bytes", MOST_INPUT);
    process_start(
        &(Launch){buffer_string(&script), argument.at, buffer_span(&input), program->limits, tag});
    free(script.at);
    free(argument.at);
    free(input.at);
}

/* The hole's numbers as the program gets them. */
static ToldHole told_hole(const Program *program, Request request)
{
    Convention convention = program->convention;
    ToldHole told = template_told(convention.input, request, convention.base);
    return told.known ? told : template_told(convention.command, request, convention.base);
}

static Verdict read_output(const Result *result, const ReadOptions *options, Rules rules,
                           uint64_t most_faults)
{
    Span output = buffer_span(&result->output);
    output.length = result_overran(result) ? MIN(output.length, READ_OF_OVERRUN) : output.length;
    Reader *reader = reader_open_bytes("output", output, options, MAX(most_faults, 1));
    Verdict verdict = reader_next_board(reader)
                          ? check_board(reader, &rules)
                          : verdict_of_error("output", 1, reader_error(reader));
    reader_close(reader);
    return verdict;
}

/*
 * A 2x2 may look like an echo or a line of a list, so it is read as the larger boards were, unless
 * that finds none. Larger ones are guessed each time, since right programs change with the size.
 */
static Verdict read_as_taught(const Program *program, const Result *result, Expected expected,
                              uint64_t most_faults)
{
    Lessons lessons = program->lessons;
    ReadOptions options = program->options;
    options.expected = expected;
    options.expected.why_moved = lessons.why_moved ? lessons.why_moved : "";
    options.known.unfilled = lessons.unfilled;
    if (expected.size.rows == 2 && lessons.from) {
        ReadOptions taught = options;
        taught.from = lessons.from;
        taught.packing = lessons.packing;
        Verdict verdict = read_output(result, &taught, program->rules, most_faults);
        if (verdict.board.size.cols)
            return verdict;
        verdict_free(&verdict);
    }
    return read_output(result, &options, program->rules, most_faults);
}

Verdict program_read(const Program *program, const Result *result, Request request, uint64_t side,
                     uint64_t most_faults)
{
    Expected expected = {{side, side}, .hole_limit = ONE_HOLE, .told = told_hole(program, request)};
    return read_as_taught(program, result, expected, most_faults);
}

Verdict program_judge(const Program *program, const Result *result, Request request,
                      uint64_t most_faults)
{
    Expected expected = expected_for(&request, told_hole(program, request), !request.has_hole);
    return read_as_taught(program, result, expected, most_faults);
}
