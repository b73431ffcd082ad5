/* How the library reports trouble: it fills in an Error, and the tool prints it. */
#ifndef ERROR_H
#define ERROR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, rest) __attribute__((format(printf, text, rest)))
#else
#define PRINTF_LIKE(text, rest)
#endif

/* The exit statuses. Over several boards the highest wins. */
typedef enum { STATUS_YES, STATUS_NO, STATUS_TROUBLE, STATUS_GAVE_UP } Status;

typedef struct {
    Status status; /* STATUS_YES while nothing is wrong */
    uint64_t line; /* of the input, or 0 */
    char text[320];
} Error;

/* Each returns false, so that a caller can report and fail in one statement. */
bool set_error(Error *error, Status status, uint64_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define fail(error, line, ...) set_error(error, STATUS_TROUBLE, line, __VA_ARGS__)
#define fail_as(error, status, ...) set_error(error, status, 0, __VA_ARGS__)

#endif
