#include "error.h"

#include <stdarg.h>

bool set_error(Error *error, Status status, uint64_t line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
    error->status = status;
    error->line = line;
    return false;
}
