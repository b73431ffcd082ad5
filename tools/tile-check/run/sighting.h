/* What a program printed, taken as it comes and not held against the request. */
#ifndef SIGHTING_H
#define SIGHTING_H

#include "program.h"
#include "tile/base/bits.h"

typedef struct {
    Request asked;
    Size size;         /* 0x0 if no board came back */
    uint64_t digest;   /* of its holes and joins, to tell whether two boards are the same */
    uint64_t read_for; /* the side that the reader had to be told, or 0 */
    Meanings labels;
    Cell hole;
    bool has_hole; /* just one was found */
    bool is_tiling;
    bool is_clean, overran; /* how the run ended */
} Sighting;

/* Runs the program once, and leaves the result for the caller to free. */
Sighting sight(const Program *program, Request request, Result *result);

/* A row or a column too many or too few is a bug, but still shows that the size was understood. */
static inline bool sighting_has_side(Sighting seen, uint64_t side)
{
    Size size = seen.size;
    return side == 2 ? size_equal(size, (Size){2, 2})
                     : size.rows + 1 - side <= 2 && size.cols + 1 - side <= 2;
}

/* The power of two that the board's side was meant to be. */
static inline uint64_t sighting_meant_side(Sighting seen)
{
    return (uint64_t)1 << highest_bit(MAX(seen.size.rows, 1) + (seen.size.rows > 3));
}

static inline bool sighting_has_asked_hole(Sighting seen)
{
    return seen.has_hole && cell_equal(seen.hole, seen.asked.hole);
}

#endif
