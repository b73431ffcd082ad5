/* A block's work in vectors of 16 bytes, which SSE2 and NEON have, or else in plain words. */
#include <stdint.h>

#ifdef __GNUC__
typedef uint64_t Ways __attribute__((vector_size(16)));
#else
typedef uint64_t Ways;
#endif
#define TARGET
#define BLOCK_WORK block_work
#include "block_loops.h"
