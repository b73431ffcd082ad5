/* The kernel for any x86-64 processor. */
#include "kernel.h"

#ifdef KERNEL_X86
#include <emmintrin.h>

#define TARGET
typedef uint64_t Lanes __attribute__((vector_size(16)));

static inline __m128i fetch(const void *at)
{
    return _mm_loadu_si128(at);
}

static inline uint64_t bytes_equal(const char *a, const char *b)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < 64; i += 16)
        mask |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(fetch(a + i), fetch(b + i))) << i;
    return mask;
}

static inline uint64_t bytes_within(const char *at, char low, char high)
{
    /* Slides the range up to end at 127, so that one signed comparison tests both ends. */
    __m128i slide = _mm_set1_epi8((char)(127 - high));
    __m128i floor = _mm_set1_epi8((char)(126 - high + low));
    uint64_t mask = 0;
    for (size_t i = 0; i < 64; i += 16) {
        __m128i within = _mm_cmpgt_epi8(_mm_add_epi8(fetch(at + i), slide), floor);
        mask |= (uint64_t)_mm_movemask_epi8(within) << i;
    }
    return mask;
}

static inline uint64_t labels_equal(const Label *a, const Label *b)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < 8; i += 2) {
        __m128i halves = _mm_cmpeq_epi32(fetch(a + i), fetch(b + i));
        __m128i both = _mm_and_si128(halves, _mm_slli_epi64(halves, 32));
        mask |= (uint64_t)_mm_movemask_pd(_mm_castsi128_pd(both)) << i;
    }
    return mask;
}

#include "loops.h"

const Kernel sse2_kernel = KERNEL_NAMED("sse2");
#endif
