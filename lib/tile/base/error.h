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
bool fail(Error *error, uint64_t line, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_as(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
