/* Steele, Lea and Flood's SplitMix64. It is ours so that a seed means the same everywhere. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* Exactly uniform: draws that would favour the low values are thrown away. */
static inline uint64_t random_below(Random *random, uint64_t bound)
{
    uint64_t draw, surplus = (0 - bound) % bound;
    do
        draw = random_next(random);
    while (draw < surplus);
    return draw % bound;
}

#endif
