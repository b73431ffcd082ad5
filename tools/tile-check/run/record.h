/* The test of one program as a line of JSON, or as a row of a table. */
#ifndef RECORD_H
#define RECORD_H

#include "phrases.h"

/* Appends all that the report says of the smallest failure, in one line, and returns its kind. */
const char *record_message(Buffer *out, const Test *test);

void record_print_tsv_header(void);

/* `report` is the text report, which only JSON has; or NULL for a row of a table. */
void record_print(const Test *test, const char *report);

#endif
