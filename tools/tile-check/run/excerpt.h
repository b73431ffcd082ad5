/* Quotes a program's own text in a report: a few lines of it, indented, and escaped. */
#ifndef EXCERPT_H
#define EXCERPT_H

#include <stdio.h>

#include "import/buffer.h"

/* Each prints the heading and the first or the last lines, or nothing if the text is empty. */
void excerpt_start(FILE *out, const char *heading, const Buffer *text);
void excerpt_end(FILE *out, const char *heading, const Buffer *text);

#endif
