/* Allocation that does not return failure: running out of memory ends the tool with a message. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stddef.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A zeroed array. */
void *allocate(size_t count, size_t size);

/* Returns `array` with space for `count` items. The capacity at least doubles; new items are not
 * zeroed. */
void *reserve(void *array, size_t *capacity, size_t count, size_t size);

#endif
