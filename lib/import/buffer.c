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
    bool needs_printf = false;
    for (Span rest = span_of(word); rest.length;)
        needs_printf |= !is_printable(span_character(&rest));
    buffer_append(buffer, span_of(is_plain ? " " : needs_printf ? " \"$(printf %b '" : " '"));
    for (; *word; word++)
        if (needs_printf &&
            ((unsigned char)*word < ' ' || (unsigned char)*word > '~' || *word == '\\'))
            buffer_printf(buffer, "\\0%03o", (unsigned char)*word);
        else
            buffer_append(buffer, *word == '\'' ? span_of("'\\''") : (Span){word, 1});
    buffer_append(buffer, span_of(is_plain ? "" : needs_printf ? "')\"" : "'"));
}
