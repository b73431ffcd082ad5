/* Allocation that does not return failure: the program says once what to do about that. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stddef.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* `handler` is told how much was asked for, and must end the program. */
void memory_on_failure(void (*handler)(double bytes));

/* A zeroed array. */
void *allocate(size_t count, size_t size);

/*
 * Returns `array` with space for `count` items. The capacity at least doubles; new
 * items are not zeroed.
 */
void *reserve(void *array, size_t *capacity, size_t count, size_t size);

#endif
