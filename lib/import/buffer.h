/* A growing text. It starts zeroed; free `at` after. */
#ifndef BUFFER_H
#define BUFFER_H

#include "tile/base/digits.h"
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
    enum { A_LINE = 200 }; /* so that most texts never grow */
    size_t needed = buffer->length + more + 1;
    if (needed > buffer->capacity)
        buffer->at = reserve(buffer->at, &buffer->capacity, MAX(needed, A_LINE), 1);
    return buffer->at + buffer->length;
}

static inline void buffer_append(Buffer *buffer, Span text)
{
    memcpy(buffer_space(buffer, text.length), text.at, text.length);
    buffer->at[buffer->length += text.length] = '\0';
}

static inline void buffer_put(Buffer *buffer, const char *text)
{
    buffer_append(buffer, span_of(text));
}

static inline void buffer_number(Buffer *buffer, uint64_t number)
{
    char *end = put_number(buffer_space(buffer, NUMBER_SPACE), number);
    *end = '\0';
    buffer->length = (size_t)(end - buffer->at);
}

/* The text so far as a C string, even if it is empty or was cut. It lasts until the next change. */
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
