/* Values in JSON, in tables and in prose. Other people's text stays text in each. */
#ifndef FIELDS_H
#define FIELDS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A quoted string, or null for NULL. */
void json_string(FILE *out, const char *text);

/* Each prints a comma and then a member. */
void json_text(FILE *out, const char *name, const char *text);
void json_number(FILE *out, const char *name, bool known, uint64_t value);

/* The first field of a row. */
void tsv_file(FILE *out, const char *name);

/* Each prints a tab and then a field, which is empty for NULL or if it is not known. */
void tsv_text(FILE *out, const char *text);
void tsv_number(FILE *out, bool known, uint64_t value);

/* Prints the words in lines that fit a terminal. */
void print_paragraph(FILE *out, const char *text);

#endif
