/* The kernel for x86-64 processors with AVX2. */
#include "kernel.h"

#ifdef KERNEL_X86
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define HAS_POPCOUNT
typedef uint64_t Lanes __attribute__((vector_size(32)));

TARGET static inline __m256i fetch(const void *at)
{
    return _mm256_loadu_si256(at);
}

TARGET static inline uint64_t gather(__m256i first, __m256i second)
{
    return (uint32_t)_mm256_movemask_epi8(first) | (uint64_t)_mm256_movemask_epi8(second) << 32;
}

TARGET static inline uint64_t bytes_equal(const char *a, const char *b)
{
    return gather(_mm256_cmpeq_epi8(fetch(a), fetch(b)),
                  _mm256_cmpeq_epi8(fetch(a + 32), fetch(b + 32)));
}

TARGET static inline uint64_t bytes_within(const char *at, char low, char high)
{
    /* Slides the range up to end at 127, so that one signed comparison tests both ends. */
    __m256i slide = _mm256_set1_epi8((char)(127 - high));
    __m256i floor = _mm256_set1_epi8((char)(126 - high + low));
    return gather(_mm256_cmpgt_epi8(_mm256_add_epi8(fetch(at), slide), floor),
                  _mm256_cmpgt_epi8(_mm256_add_epi8(fetch(at + 32), slide), floor));
}

TARGET static inline uint64_t labels_equal(const Label *a, const Label *b)
{
    __m256d first = _mm256_castsi256_pd(_mm256_cmpeq_epi64(fetch(a), fetch(b)));
    __m256d second = _mm256_castsi256_pd(_mm256_cmpeq_epi64(fetch(a + 4), fetch(b + 4)));
    return (uint64_t)(_mm256_movemask_pd(first) | _mm256_movemask_pd(second) << 4);
}

#include "loops.h"

const Kernel avx2_kernel = KERNEL_NAMED("avx2");
#endif
