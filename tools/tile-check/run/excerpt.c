#include "excerpt.h"

#include "cli/cli.h"

enum { SHOWN_LINES = 8, SHOWN_BYTES = 160 };

static void print_lines(FILE *out, const char *heading, Span text)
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

void excerpt_start(FILE *out, const char *heading, const Buffer *text)
{
    print_lines(out, heading, buffer_span(text));
}

void excerpt_end(FILE *out, const char *heading, const Buffer *text)
{
    if (!text->length)
        return;
    size_t start = text->length - 1;
    for (size_t lines = 0; start && (lines += text->at[start - 1] == '\n') < SHOWN_LINES;)
        start--;
    print_lines(out, heading, span_from(buffer_span(text), start));
}
