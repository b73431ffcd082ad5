#include "prose.h"

#include <stdlib.h>

#include "cli.h"

void print_line(FILE *out, Buffer *text)
{
    print_span_safely(out, buffer_span(text));
    putc('\n', out);
    free(text->at);
    *text = (Buffer){0};
}

void print_paragraph(FILE *out, const char *text)
{
    enum { WIDTH = 79 };
    size_t used = 0;
    for (Span rest = span_of(text), word; (word = span_word(&rest)).length; used += word.length) {
        bool fits = used + 1 + word.length <= WIDTH;
        fputs(!used ? "" : fits ? " " : "\n", out);
        used = used && fits ? used + 1 : 0;
        print_span_safely(out, word);
    }
    putc('\n', out);
}
