#include "program.h"

#include <stdlib.h>

#include "../template.h"
#include "cli/cli.h"
#include "shell.h"

bool convention_has_hole(Convention convention)
{
    return (template_fields(convention.command) | template_fields(convention.input)) & HOLE_FIELDS;
}

void convention_as_options(Buffer *to, Convention convention, bool with_command)
{
    if (with_command) {
        buffer_printf(to, " --run");
        buffer_quote(to, convention.command);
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

ToldHole program_told(const Program *program, Request request)
{
    Convention convention = program->convention;
    ToldHole told = template_told(convention.input, request, convention.base);
    return told.known ? told : template_told(convention.command, request, convention.base);
}

Verdict program_read(const Program *program, const Result *result, Expected expected,
                     uint64_t most_faults)
{
    /* What a flood holds is beside the point, and slow to read. */
    Span output = result->ending == ENDED_BY_FLOOD ? span_of("") : buffer_span(&result->output);
    ReadOptions options = program->options;
    Rules rules = program->rules;
    options.guess = true;
    options.expected = expected;
    rules.one_hole = !expected.has_holes;
    Reader *reader = reader_open_bytes("output", output, &options, MAX(most_faults, 1));
    Verdict verdict = reader_next_board(reader)
                          ? check_board(reader, &rules)
                          : verdict_of_error("output", 1, reader_error(reader));
    reader_close(reader);
    return verdict;
}

Verdict program_judge(const Program *program, const Result *result, Request request,
                      uint64_t most_faults)
{
    Expected expected = expected_for(&request, program_told(program, request), !request.has_hole);
    return program_read(program, result, expected, most_faults);
}
