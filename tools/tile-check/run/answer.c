#include "answer.h"

#include <stdlib.h>

Run answer_wait(size_t kept)
{
    Run run = process_wait();
    if (run_overran(&run) && run.output.length > kept) {
        Buffer whole = run.output;
        run.output = (Buffer){0};
        buffer_append(&run.output, (Span){whole.at, kept});
        free(whole.at);
    }
    return run;
}

Span answer_from_line(const Answer *answer, uint64_t line)
{
    const Buffer *output = &answer->run.output;
    return text_from_line(output->length ? buffer_span(output) : span_of(""), line);
}

static ReadOptions options_for(const Answer *answer, const Program *program, const Context *context)
{
    ReadOptions options = program->options;
    options.expected = context->expected;
    options.expected.told = answer->question.told;
    options.expected.hole_limit = ONE_HOLE;
    options.expected.has_other_boards = true;
    options.known = context->labels;
    options.printing = context->style.printing;
    /* Else a line of text and a surplus row would pass for an earlier 2x2, and be passed over. */
    options.rows_run_on = options.expected.size.rows == 2 && !context->style.boards_touch;
    /* Larger boards are guessed each time, since right programs change with the size. */
    if (options.expected.size.cols != 2)
        options.printing.packing = ANY_PACKING;
    else if (context->style.from)
        options.from = context->style.from;
    return options;
}

void answer_read(Answer *answer, const Program *program, const Context *context)
{
    ReadOptions options = options_for(answer, program, context);
    Span output = answer_from_line(answer, 1);
    output.length -= context->end_line ? answer_from_line(answer, context->end_line).length : 0;
    Buffer text = {0};
    buffer_append(&text, output);
    uint64_t side = context->expected.size.rows;
    if (!context->end_line)
        margins_blank(context->style.margins, side ? side : answer->question.request.size.rows,
                      &text);

    answer_forget_reading(answer);
    Rules rules = {context->rules, .sketch = context->needs_sketch ? &answer->sketch : NULL};
    Reader *reader =
        reader_open_bytes("output", buffer_span(&text), &options, MAX(program->most_faults, 1));
    answer->verdict = reader_next_board(reader)
                          ? check_board(reader, &rules)
                          : verdict_of_error("output", 1, reader_error(reader));
    reader_close(reader);
    free(text.at);
}

void answer_judge(Answer *answer, const Program *program, const Context *context)
{
    Context plain = *context;
    plain.style = (OutputStyle){0};
    plain.labels = (KnownLabels){.unfilled = context->labels.unfilled};
    answer_read(answer, program, &plain);
    if (answer->verdict.status)
        answer_read(answer, program, context);
}

void answer_forget_reading(Answer *answer)
{
    verdict_free(&answer->verdict);
    held_free(&answer->sketch.held);
    *answer = (Answer){answer->question, .run = answer->run};
}

void answer_free(Answer *answer)
{
    answer_forget_reading(answer);
    question_free(&answer->question);
    run_free(&answer->run);
}
