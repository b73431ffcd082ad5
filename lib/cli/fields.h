/* Values in JSON, in tables and in prose. Other people's text stays text in each. */
#ifndef FIELDS_H
#define FIELDS_H

#include <stdio.h>

#include "import/buffer.h"

/* A quoted string, or null for NULL. */
void json_string(FILE *out, const char *text);

/* A file's name as a cell of a table. */
void tsv_file(FILE *out, const char *name);

/* A record is a JSON object or a row of a table, which has no use for the fields' names. */
typedef struct {
    FILE *out;
    bool is_json;
} Record;

/* Opens the record with its first field, which is `file`. */
Record record_open(FILE *out, bool is_json, const char *file);

/* Each adds a field, which is null or empty for NULL or if it is not known. */
void record_text(Record record, const char *name, const char *text);
void record_number(Record record, const char *name, bool known, uint64_t value);

void record_close(Record record);

/* Prints the text safely as one line, and leaves the buffer freed and zeroed. */
void print_line(FILE *out, Buffer *text);

/* Prints the words in lines that fit a terminal. */
void print_paragraph(FILE *out, const char *text);

#endif
