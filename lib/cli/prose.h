/* Lines and paragraphs for a person to read. Other people's text in them stays text. */
#ifndef PROSE_H
#define PROSE_H

#include <stdio.h>

#include "import/buffer.h"

/* Prints the text as one line, and leaves the buffer freed and zeroed. */
void print_line(FILE *out, Buffer *text);

/* Prints the words in lines that fit a terminal. */
void print_paragraph(FILE *out, const char *text);

#endif
