/* The portable kernel: eight bytes at a time in an ordinary word. */
#include "kernel.h"

#define TARGET
typedef uint64_t Lanes;

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (unsigned char)(value))

/* Gathers the top bits of the eight bytes into one byte. */
static inline uint64_t top_bits(uint64_t bytes)
{
    return (bytes & EACH_BYTE(0x80)) * 0x0002040810204081 >> 56;
}

static inline uint64_t bytes_equal(const char *a, const char *b)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t differ = load_bytes(a + i) ^ load_bytes(b + i);
        mask |= top_bits(~(((differ & EACH_BYTE(0x7f)) + EACH_BYTE(0x7f)) | differ)) << i;
    }
    return mask;
}

static inline uint64_t bytes_within(const char *at, char low, char high)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t bytes = load_bytes(at + i), ascii = bytes & EACH_BYTE(0x7f);
        uint64_t reaches = ascii + EACH_BYTE(0x80 - low), passes = ascii + EACH_BYTE(0x7f - high);
        mask |= top_bits(reaches & ~passes & ~bytes) << i;
    }
    return mask;
}

static inline uint64_t labels_equal(const Label *a, const Label *b)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < 8; i++)
        mask |= (uint64_t)(a[i] == b[i]) << i;
    return mask;
}

#include "loops.h"

const Kernel plain_kernel = KERNEL_NAMED("plain");
