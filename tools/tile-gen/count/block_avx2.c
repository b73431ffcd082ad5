/* A block's work on x86-64 processors with AVX2. */
#include "tile/kernel/kernel.h"

#ifdef KERNEL_X86
typedef uint64_t Ways __attribute__((vector_size(32)));
#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define BLOCK_WORK block_work_avx2
#include "block_loops.h"
#endif
