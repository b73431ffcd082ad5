#include "buffer.h"

#include <stdarg.h>

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    /* The first guess of the length mostly does, and else the attempt tells the true one. */
    for (size_t length = 200;;) {
        buffer->at = reserve(buffer->at, &buffer->capacity, buffer->length + length + 1, 1);
        size_t spare = buffer->capacity - buffer->length;
        va_list args;
        va_start(args, format);
        length = (size_t)vsnprintf(buffer->at + buffer->length, spare, format, args);
        va_end(args);
        if (length < spare) {
            buffer->length += length;
            return;
        }
    }
}
