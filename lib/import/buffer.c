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

void buffer_quote(Buffer *buffer, const char *word)
{
    bool is_plain = *word && !word[strspn(word, PLAIN_IN_SHELL)];
    buffer_append(buffer, span_of(is_plain ? " " : " '"));
    for (; *word; word++)
        buffer_append(buffer, *word == '\'' ? span_of("'\\''") : (Span){word, 1});
    buffer_append(buffer, span_of(is_plain ? "" : "'"));
}
