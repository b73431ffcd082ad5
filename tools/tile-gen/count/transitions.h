/*
 * The counter's inner loop. A file that includes this first defines Ways, which is a count or a
 * vector of counts, and TARGET, the attributes of the functions.
 */
#include "plan.h"

/*
 * One step, on the eight states that differ only in its three bits. A 1 is a covered cell.
 *
 *     before     the box        after          A must end up covered, so 0 1 1 leads nowhere,
 *     A B C      holds          D B C          and no tile covers D alone, so nothing leads
 *                                              to 1 0 0.
 *     1 b c      no tile        0 b c
 *     0 0 0      ABC (nw)       0 1 1          If A is outside the room, it needs no cover and
 *     0 0 0      ABD (ne)       1 1 0          its bit is 0. That 0 then stands for the 1 in
 *     0 0 0      ACD (sw)       1 0 1          this table, and no tile with A fits.
 *     0 0 1      ABD (ne)       1 1 1
 *     0 1 0      ACD (sw)       1 1 1          `nw` and the others are masks: all ones if that
 *     1 0 0      BCD (se)       1 1 1          tile fits in the room, or else 0.
 */
TARGET static inline void step_states(Ways *ways, size_t states, const size_t bits[3], bool has_a,
                                      unsigned shapes)
{
    size_t a = bits[0], b = bits[1], c = bits[2], all = a | b | c;
    size_t covered = has_a ? a : 0, bare = a - covered;
    uint64_t nw = shapes >> SHAPE_NW & 1 ? UINT64_MAX : 0,
             ne = shapes >> SHAPE_NE & 1 ? UINT64_MAX : 0,
             sw = shapes >> SHAPE_SW & 1 ? UINT64_MAX : 0,
             se = shapes >> SHAPE_SE & 1 ? UINT64_MAX : 0;
    for (size_t state = 0; state < states; state = ((state | all) + 1) & ~all) {
        Ways *w = ways + state;
        Ways w000 = w[bare], w010 = w[bare + b], w001 = w[bare + c];
        Ways w100 = w[covered], w110 = w[covered + b], w101 = w[covered + c],
             w111 = w[covered + b + c];
        w[0] = w100;
        w[b] = w110;
        w[c] = w101;
        w[b + c] = w111 + (w000 & nw);
        w[a] = (Ways){0};
        w[a + b] = w000 & ne;
        w[a + c] = w000 & sw;
        w[a + b + c] = (w001 & ne) + (w010 & sw) + (w100 & se);
    }
}

/* Most boxes lie wholly in the room. With constant masks, the compiler makes their loop simpler. */
TARGET static void make_step(Ways *ways, size_t states, const PlanStep *step)
{
    size_t bits[3];
    step_masks(step, bits);
    if (step->shapes == 15)
        step_states(ways, states, bits, true, 15);
    else
        step_states(ways, states, bits, step->has_a, step->shapes);
}
