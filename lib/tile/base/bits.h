/* Planes: arrays of 64-bit words with one bit for each cell of a row, cell 0 in the lowest bit. */
#ifndef BITS_H
#define BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline size_t words_for(size_t cells)
{
    return (cells + 63) / 64;
}

/* The bits of word `w` that stand for one of `cells` cells. */
static inline uint64_t word_mask(size_t cells, size_t w)
{
    return cells - 64 * w >= 64 ? UINT64_MAX : ((uint64_t)1 << cells % 64) - 1;
}

static inline bool bit(const uint64_t *plane, size_t cell)
{
    return plane[cell / 64] >> cell % 64 & 1;
}

static inline void set_bit(uint64_t *plane, size_t cell)
{
    plane[cell / 64] |= (uint64_t)1 << cell % 64;
}

static inline void clear_bit(uint64_t *plane, size_t cell)
{
    plane[cell / 64] &= ~((uint64_t)1 << cell % 64);
}

/* The bits of the cells' right-hand neighbours. The plane needs a margin. */
static inline uint64_t word_to_right(const uint64_t *word)
{
    return word[0] >> 1 | word[1] << 63;
}

/* Compilers know this idiom, and use one instruction where the target has it. */
static inline unsigned count_bits(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (unsigned)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* `word` is not 0. */
static inline unsigned lowest_bit(uint64_t word)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

/* `word` is not 0. */
static inline unsigned highest_bit(uint64_t word)
{
#ifdef __GNUC__
    return 63 - (unsigned)__builtin_clzll(word);
#else
    for (unsigned shift = 1; shift < 64; shift *= 2)
        word |= word >> shift;
    return count_bits(word) - 1;
#endif
}

/* Eight bytes with the first in the lowest place, whatever the machine's byte order. */
static inline uint64_t load_bytes(const char *at)
{
    const unsigned char *b = (const unsigned char *)at;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Runs the next statement with `cell`, declared by the caller, at each set bit of word `w`. */
#define FOR_EACH_BIT(cell, word, w)                                                                \
    for (uint64_t rest_ = (word); rest_ && ((cell) = 64 * (w) + lowest_bit(rest_), true);          \
         rest_ &= rest_ - 1)

#endif
