/* A growing text. It starts zeroed; free `at` after. */
#ifndef BUFFER_H
#define BUFFER_H

#include "tile/base/error.h"
#include "tile/base/memory.h"
#include "tile/base/text.h"

typedef struct {
    char *at;
    size_t length, capacity;
} Buffer;

static inline Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer->at, buffer->length};
}

/* Returns the end of the text, where there is then space for `more` bytes and a NUL. */
static inline char *buffer_space(Buffer *buffer, size_t more)
{
    if (buffer->length + more >= buffer->capacity)
        buffer->at = reserve(buffer->at, &buffer->capacity, buffer->length + more + 1, 1);
    return buffer->at + buffer->length;
}

static inline void buffer_append(Buffer *buffer, Span text)
{
    memcpy(buffer_space(buffer, text.length), text.at, text.length);
    buffer->at[buffer->length += text.length] = '\0';
}

/* The text so far as a C string, even if it is empty or was cut. It lasts until the buffer changes.
 */
static inline char *buffer_string(Buffer *buffer)
{
    *buffer_space(buffer, 0) = '\0';
    return buffer->at;
}

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The bytes that mean nothing to sh. */
#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./,+-"

/* Appends a blank and the word, quoted for sh if need be. The result is one line, safe to show. */
void buffer_quote(Buffer *buffer, const char *word);

#endif
