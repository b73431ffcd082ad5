#include "memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "cli/cli.h"

static void *granted(void *block, size_t count, size_t size)
{
    if (!block)
        cli_fail("out of memory: the job needs another %.0f MiB",
                 (double)count * (double)size / (1 << 20));
    return block;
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
