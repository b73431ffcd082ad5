/* A growing text. It starts zeroed; free `at` after. */
#ifndef BUFFER_H
#define BUFFER_H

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

#endif
