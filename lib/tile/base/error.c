#include "error.h"

#include <stdarg.h>

static void PRINTF_LIKE(4, 0)
    set_error(Error *error, Status status, uint64_t line, const char *format, va_list args)
{
    vsnprintf(error->text, sizeof error->text, format, args);
    error->status = status;
    error->line = line;
}

bool fail(Error *error, uint64_t line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    set_error(error, STATUS_TROUBLE, line, format, args);
    va_end(args);
    return false;
}

bool fail_as(Error *error, Status status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    set_error(error, status, 0, format, args);
    va_end(args);
    return false;
}
