#include "buffer.h"

#include <stdarg.h>

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    /* The first guess of the length mostly does, and else the attempt tells the true one. */
    for (size_t length = 200;;) {
        char *end = buffer_space(buffer, length);
        size_t spare = buffer->capacity - buffer->length;
        va_list args;
        va_start(args, format);
        length = (size_t)vsnprintf(end, spare, format, args);
        va_end(args);
        if (length < spare) {
            buffer->length += length;
            return;
        }
    }
}

static bool is_all_printable(Span text)
{
    span_take_printable(&text);
    return !text.length;
}

static void add_quoted_byte(Buffer *buffer, const char *byte)
{
    buffer_append(buffer, *byte == '\'' ? span_of("'\\''") : (Span){byte, 1});
}

static void add_in_quotes(Buffer *buffer, const char *word)
{
    buffer_put(buffer, "'");
    for (; *word; word++)
        add_quoted_byte(buffer, word);
    buffer_put(buffer, "'");
}

/* POSIX sh has no escapes in quotes, so printf makes the bytes. It would act on a backslash too. */
static void add_through_printf(Buffer *buffer, const char *word)
{
    buffer_put(buffer, "\"$(printf %b '");
    for (; *word; word++)
        if ((is_visible(*word) || *word == ' ') && *word != '\\')
            add_quoted_byte(buffer, word);
        else
            buffer_printf(buffer, "\\0%03o", (unsigned char)*word);
    buffer_put(buffer, "')\"");
}

void buffer_quote(Buffer *buffer, const char *word)
{
    buffer_put(buffer, " ");
    if (*word && !word[strspn(word, PLAIN_IN_SHELL)])
        buffer_put(buffer, word);
    else if (is_all_printable(span_of(word)))
        add_in_quotes(buffer, word);
    else
        add_through_printf(buffer, word);
}
