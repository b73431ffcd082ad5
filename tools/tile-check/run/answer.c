#include "answer.h"

#include <stdlib.h>

#include "import/layout/kind.h"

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
    Span rest = answer->run.output.length ? buffer_span(&answer->run.output) : span_of("");
    for (; line > 1 && rest.length; line--) {
        const char *end = memchr(rest.at, '\n', rest.length);
        rest = span_from(rest, end ? (size_t)(end - rest.at) + 1 : rest.length);
    }
    return rest;
}

Printing answer_printing(const Answer *answer)
{
    const Verdict *verdict = &answer->verdict;
    const Meanings *labels = &verdict->labels;
    Span all = answer_from_line(answer, 1), board = answer_from_line(answer, verdict->board.line);
    /* The line above an outline's first row is its top wall. */
    Span above = {all.at, labels->from == FROM_OUTLINE ? 0 : all.length - board.length};
    Span below = answer_from_line(answer, verdict->last_line ? verdict->last_line + 1 : UINT64_MAX);
    return (Printing){above, below, labels->from, labels->packing, labels->hole};
}

/* A walk over a text's shape, from its start or back from its end. */
typedef struct {
    Span text;
    bool backwards;
    size_t done; /* bytes */
} Walk;

/* The next byte, or 0 at the end. */
static char peek(const Walk *walk)
{
    if (walk->done == walk->text.length)
        return '\0';
    return walk->text.at[walk->backwards ? walk->text.length - 1 - walk->done : walk->done];
}

static char next_of_shape(Walk *walk)
{
    while (is_blank(peek(walk)) || peek(walk) == '\n')
        walk->done++;
    char c = peek(walk);
    walk->done += c != '\0';
    while (is_digit(c) && is_digit(peek(walk)))
        walk->done++;
    return is_digit(c) ? '0' : c;
}

/* The length of the whole lines at one end of the text that have the margin's shape; or 0. */
static size_t margin_length(Span text, Span margin, bool at_end)
{
    Walk found = {text, at_end, 0}, wanted = {margin, at_end, 0};
    for (char c; (c = next_of_shape(&wanted));)
        if (next_of_shape(&found) != c)
            return 0;
    while (found.done && is_blank(peek(&found)))
        found.done++;
    size_t length = found.done;
    bool leaves_something = peek(&found) == '\n' && next_of_shape(&found);
    return leaves_something ? length : 0;
}

/* Lines above the board are emptied and not dropped, so that messages number the lines rightly. */
static void cut_margins_off(Buffer *text, const Context *context)
{
    /* On a wider board text is no row, and more of the same shape may follow it. */
    bool is_narrow = context->expected.size.cols <= LARGE_SIDE;
    size_t above = is_narrow ? margin_length(buffer_span(text), context->printing.above, false) : 0;
    for (size_t i = 0; i < above; i++)
        text->at[i] = text->at[i] == '\n' ? '\n' : ' ';
    size_t below = margin_length(buffer_span(text), context->printing.below, true);
    text->length -= below;
}

/* A word in the hole would pass for a prompt, or make a 2x2's row text. The mark # takes its place.
 */
static void replace_hole_word(Buffer *text, Label hole)
{
    LabelText name = label_text(hole);
    size_t length = strlen(name.text), kept = 0;
    const char *all = buffer_string(text);
    for (size_t at = 0; at < text->length; kept++) {
        bool is_word = strncmp(all + at, name.text, length) == 0 && !is_letter(all[at + length]) &&
                       !(kept && is_letter(all[kept - 1]));
        text->at[kept] = is_word ? '#' : all[at];
        at += is_word ? length : 1;
    }
    text->length = kept;
}

static ReadOptions options_for(const Answer *answer, const Program *program, const Context *context)
{
    ReadOptions options = program->options;
    options.expected = context->expected;
    options.expected.told = answer->question.told;
    options.expected.hole_limit = ONE_HOLE;
    options.expected.has_other_boards = true;
    options.known = context->labels;
    /* Larger boards are guessed each time, since right programs change with the size. */
    if (options.expected.size.cols == 2 && context->printing.from) {
        options.from = context->printing.from;
        options.packing = context->printing.packing;
    }
    return options;
}

void answer_read(Answer *answer, const Program *program, const Context *context)
{
    ReadOptions options = options_for(answer, program, context);
    Span output = answer_from_line(answer, 1);
    output.length -= context->end_line ? answer_from_line(answer, context->end_line).length : 0;
    Buffer text = {0};
    buffer_append(&text, output);
    cut_margins_off(&text, context);
    Label hole = context->printing.hole;
    bool is_word = context->printing.from == FROM_GRID && !options.hole_mark &&
                   !(kind_of(span_of(label_text(hole).text)) & PLAIN_KINDS);
    if (is_word)
        replace_hole_word(&text, hole);

    answer_forget_reading(answer);
    Rules rules = {context->rules, .sketch = context->needs_sketch ? &answer->sketch : NULL};
    Reader *reader =
        reader_open_bytes("output", buffer_span(&text), &options, MAX(program->most_faults, 1));
    answer->verdict = reader_next_board(reader)
                          ? check_board(reader, &rules)
                          : verdict_of_error("output", 1, reader_error(reader));
    if (is_word) /* this board may come to show how the program prints */
        answer->verdict.labels.hole = hole;
    reader_close(reader);
    free(text.at);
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
