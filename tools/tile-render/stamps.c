#include "stamps.h"

#include <stdlib.h>

#include "tile/base/memory.h"

enum { SHORT_STRIDE = 16, LONG_STRIDE = 32 };

void stamps_reset(Stamps *stamps, size_t count, size_t longest)
{
    free(stamps->length);
    free(stamps->bytes);
    stamps->stride = longest <= SHORT_STRIDE ? SHORT_STRIDE : MAX(longest, LONG_STRIDE);
    stamps->length = allocate(count, sizeof *stamps->length);
    stamps->bytes = allocate(count, stamps->stride);
}

void stamps_add(Stamps *stamps, size_t code, Span bytes, size_t times)
{
    char *stamp = stamps->bytes + code * stamps->stride;
    for (; times; times--, stamps->length[code] += bytes.length)
        memcpy(stamp + stamps->length[code], bytes.at, bytes.length);
}

/* Each copy is of a whole stride, and the next stamp overwrites what was too much. */
static inline char *put_strides(Stamps stamps, size_t stride, const StampCode *codes, size_t count,
                                char *to)
{
    for (size_t i = 0; i < count; i++) {
        size_t code = codes[i];
        memcpy(to, stamps.bytes + code * stride, stride);
        to += stamps.length[code];
    }
    return to;
}

char *stamps_put(const Stamps *stamps, const StampCode *codes, size_t count, char *to)
{
    /* A copy of a size that the compiler knows is a move or two, and no call. */
    if (stamps->stride == SHORT_STRIDE)
        return put_strides(*stamps, SHORT_STRIDE, codes, count, to);
    if (stamps->stride == LONG_STRIDE)
        return put_strides(*stamps, LONG_STRIDE, codes, count, to);
    return put_strides(*stamps, stamps->stride, codes, count, to);
}
