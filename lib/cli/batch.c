#include "batch.h"

#include "cli.h"

Buffer the_batch;

void batch_append(const void *bytes, size_t length)
{
    batch_fill_to((char *)memcpy(batch_space(length), bytes, length) + length);
}

void batch_drain(void)
{
    if (the_batch.length)
        cli_write(the_batch.at, the_batch.length);
    the_batch.length = 0;
}
