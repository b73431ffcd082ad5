#include "error.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(Error *error, uint64_t line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
    error->status = STATUS_TROUBLE;
    error->line = line;
    return false;
}

bool fail_as(Error *error, Status status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
    error->status = status;
    error->line = 0;
    return false;
}
