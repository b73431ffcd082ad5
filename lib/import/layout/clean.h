/* Bytes as a person sees them on a terminal: no escapes, and ASCII for what only lays text out. */
#ifndef CLEAN_H
#define CLEAN_H

#include "import/buffer.h"

/* Stands in cleaned text where the cursor was sent home, as an animation does before each frame. */
#define CURSOR_HOME '\f'

/* The length of the terminal escape sequence that starts `text`, or 0. */
size_t escape_length(Span text);

void clean_append(Buffer *buffer, Span raw);

#endif
