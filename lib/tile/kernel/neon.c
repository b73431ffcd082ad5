/* The kernel for 64-bit Arm. */
#include "kernel.h"

#ifdef KERNEL_NEON
#include <arm_neon.h>

#define TARGET
#define HAS_POPCOUNT
typedef uint64_t Lanes __attribute__((vector_size(16)));

static inline uint8x16_t fetch(const char *at)
{
    return vld1q_u8((const uint8_t *)at);
}

/* Gives each byte of a comparison its bit's value, and adds up each eight. */
static inline uint64_t gather(const uint8x16_t part[4])
{
    uint8x16_t values = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    uint8x16_t first = vpaddq_u8(vandq_u8(part[0], values), vandq_u8(part[1], values));
    uint8x16_t second = vpaddq_u8(vandq_u8(part[2], values), vandq_u8(part[3], values));
    uint8x16_t sums = vpaddq_u8(first, second);
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

static inline uint64_t bytes_equal(const char *a, const char *b)
{
    uint8x16_t part[4];
    for (size_t i = 0; i < 4; i++)
        part[i] = vceqq_u8(fetch(a + 16 * i), fetch(b + 16 * i));
    return gather(part);
}

static inline uint64_t bytes_within(const char *at, char low, char high)
{
    uint8x16_t part[4];
    for (size_t i = 0; i < 4; i++)
        part[i] = vcleq_u8(vsubq_u8(fetch(at + 16 * i), vdupq_n_u8((uint8_t)low)),
                           vdupq_n_u8((uint8_t)(high - low)));
    return gather(part);
}

static inline uint64_t labels_equal(const Label *a, const Label *b)
{
    uint64x2_t mask = vdupq_n_u64(0), values = {1, 2};
    for (size_t i = 0; i < 8; i += 2, values = vshlq_n_u64(values, 2))
        mask = vorrq_u64(mask, vandq_u64(vceqq_u64(vld1q_u64(a + i), vld1q_u64(b + i)), values));
    return vaddvq_u64(mask);
}

#include "loops.h"

const Kernel neon_kernel = KERNEL_NAMED("neon");
#endif
