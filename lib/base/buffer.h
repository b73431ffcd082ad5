/* A growing text. It starts zeroed; free `at` after. */
#ifndef BUFFER_H
#define BUFFER_H

#include "error.h"
#include "memory.h"
#include "text.h"

typedef struct {
    char *at;
    size_t length, capacity;
} Buffer;

static inline Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer->at, buffer->length};
}

static inline void buffer_append(Buffer *buffer, Span text)
{
    if (buffer->length + text.length >= buffer->capacity)
        buffer->at = reserve(buffer->at, &buffer->capacity, buffer->length + text.length + 1, 1);
    memcpy(buffer->at + buffer->length, text.at, text.length);
    buffer->length += text.length;
}

/* The text so far as a C string, which lasts until the buffer changes. */
static inline char *buffer_string(Buffer *buffer)
{
    buffer_append(buffer, span_of(""));
    buffer->at[buffer->length] = '\0';
    return buffer->at;
}

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The bytes that mean nothing to sh. */
#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./,+-"

/* Appends a blank and then the word, quoted for sh if need be. */
void buffer_quote(Buffer *buffer, const char *word);

#endif
