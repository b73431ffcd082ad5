#include "endings.h"

#include <stdlib.h>

enum { CANNOT_RUN = 126, NOT_FOUND = 127, MOST_LETTERS = 4096 };

const char *ending_in_words(Buffer *out, const Result *result)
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
        buffer_printf(out, "the program ended with status %d%s", result->code,
                      result->code == NOT_FOUND
                          ? ", with which sh says that a command was not found"
                      : result->code == CANNOT_RUN
                          ? ", with which sh says that a file cannot be run: it may need chmod +x, "
                            "a compiler or an interpreter"
                          : "");
        return "exit";
    }
}

/* Messages often quote the input, so its digits, blanks and commas must not tell them apart. */
static void append_letters(Buffer *letters, const Buffer *text)
{
    for (size_t i = 0; i < MIN(text->length, MOST_LETTERS); i++)
        if (is_letter(text->at[i]) || (unsigned char)text->at[i] > 127)
            buffer_append(letters, (Span){text->at + i, 1});
}

static void way_free(Way *way)
{
    result_free(&way->result);
    free(way->command.at);
    free(way->input.at);
    free(way->letters.at);
}

void ways_add(Ways *ways, Way run)
{
    append_letters(&run.letters, &run.result.output);
    run.output_letters = run.letters.length;
    buffer_printf(&run.letters, " %d %d ", run.result.ending, run.result.code);
    append_letters(&run.letters, &run.result.errors);
    run.runs = 1;
    run.order = ways->runs++;
    for (Way *way = ways->at; way && way < ways->at + ways->count; way++)
        if (span_equal(buffer_span(&way->letters), buffer_span(&run.letters))) {
            way->runs++;
            way_free(&run);
            return;
        }
    ways->at = reserve(ways->at, &ways->capacity, ways->count + 1, sizeof *ways->at);
    ways->at[ways->count++] = run;
}

static int compare_ways(const void *first, const void *second)
{
    const Way *a = first, *b = second;
    if (a->output_letters != b->output_letters)
        return a->output_letters > b->output_letters ? -1 : 1;
    if (a->runs != b->runs)
        return a->runs < b->runs ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

void ways_sort(Ways *ways)
{
    if (ways->count)
        qsort(ways->at, ways->count, sizeof *ways->at, compare_ways);
}

void ways_free(Ways *ways)
{
    for (size_t i = 0; i < ways->count; i++)
        way_free(&ways->at[i]);
    free(ways->at);
}
