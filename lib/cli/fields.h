/* Values in JSON and in tables. Other people's text stays text in each. */
#ifndef FIELDS_H
#define FIELDS_H

#include <stdio.h>

#include "import/buffer.h"

/* Appends a quoted string, or null for NULL. */
void json_string(Buffer *out, const char *text);

/* Appends a file's name as a cell of a table. */
void tsv_file(Buffer *out, const char *name);

/* The fields of a JSON object, or of a row of a table, which has no use for their names. */
typedef struct {
    Buffer *text;
    bool is_json;
} Fields;

/* Starts with the first field, which is `file`. Only one set of fields is open at a time. */
Fields fields_open(bool is_json, const char *file);

/* Each adds a field, which is null or empty for NULL or if it is not known. */
void fields_text(Fields fields, const char *name, const char *text);
void fields_number(Fields fields, const char *name, bool known, uint64_t value);

/* Prints them all as one line. */
void fields_print(Fields fields, FILE *out);

#endif
