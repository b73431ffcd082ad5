#include "memory.h"

#include <stdint.h>
#include <stdlib.h>

static void (*on_failure)(double bytes);

void memory_on_failure(void (*handler)(double bytes))
{
    on_failure = handler;
}

static void *granted(void *block, size_t count, size_t size)
{
    if (block)
        return block;
    if (on_failure)
        on_failure((double)count * (double)size);
    abort();
}

void *allocate(size_t count, size_t size)
{
    return granted(calloc(MAX(count, 1), size), count, size);
}

void *reserve(void *array, size_t *capacity, size_t count, size_t size)
{
    if (array && count <= *capacity)
        return array;
    *capacity = MAX(MAX(count, 16), 2 * *capacity);
    return granted(*capacity > SIZE_MAX / size ? NULL : realloc(array, *capacity * size), *capacity,
                   size);
}
