/*
 * Bulk output. A writer asks for space, fills it through a pointer of its own, and says where it
 * has got to. Nothing else may go to standard output until the batch has been drained.
 *
 *     char *to = batch_space(NUMBER_SPACE + 1);
 *     to = put_number(to, 42);
 *     *to++ = '\n';
 *     batch_fill_to(to);
 */
#ifndef BATCH_H
#define BATCH_H

#include "import/buffer.h"

/* Half a pipe on Linux, so that the reader empties it while the next batch is made. */
enum { BATCH = 32 << 10 };

extern Buffer the_batch; /* only for the functions below */

/* Hands what is left to standard output. */
void batch_drain(void);

/* Returns space for so many bytes, which lasts until the next call. */
static inline char *batch_space(size_t bytes)
{
    return buffer_space(&the_batch, bytes);
}

static inline void batch_fill_to(const char *end)
{
    the_batch.length = (size_t)(end - the_batch.at);
    if (the_batch.length >= BATCH)
        batch_drain();
}

void batch_append(const void *bytes, size_t length);

#endif
