#include "wide.h"

#include <stdlib.h>

#include "meet.h"
#include "pass.h"
#include "residues.h"

double wide_least_bytes(uint64_t bits)
{
    double bytes = (double)sizeof(LaneRun) * (1 << BLOCK_BITS);
    for (uint64_t bit = LANE_BITS + BLOCK_BITS; bit < MIN(bits, 64); bit++)
        bytes *= 2;
    return bytes;
}

double wide_exact_bytes(const Plan *plan)
{
    enum { PACKED_DIGITS = 15 }; /* decimal ones, in a limb of LIMB_BITS */
    uint64_t limbs = likely_digits(plan->area / (plan->is_symmetric ? 2 : 1)) / PACKED_DIGITS + 1;
    return (double)limbs * wide_least_bytes(plan->bits);
}

/* State 0 is the first entry of each limb, wherever its bits are. */
static IntList digits_of_state_zero(const Packed *packed)
{
    IntList digits = {0};
    uint64_t rest = 0;
    for (size_t i = 0; i < 2 * packed->limbs || rest; i++, rest >>= DIGIT_BITS) {
        rest += i % 2 == 0 && i / 2 < packed->limbs ? packed->limb[i / 2]->lane[0] : 0;
        intlist_add(&digits, (uint32_t)(rest % (1 << DIGIT_BITS)));
    }
    return digits;
}

/* The count, or with a `wrap` some number that has its residue, in digits of DIGIT_BITS. */
static IntList sweep_room(const Plan *plan, size_t threads, uint32_t wrap, Round round)
{
    Packed packed = packed_new(plan->bits, wrap, threads);
    IntList digits = {0};
    if (pass_through(&packed, plan, plan->is_symmetric ? plan->half.steps : plan->count, round))
        digits = plan->is_symmetric ? meet_halves(&packed, plan) : digits_of_state_zero(&packed);
    packed_free(&packed);
    return digits;
}

Number wide_count_exact(const Plan *plan, size_t threads)
{
    IntList digits = sweep_room(plan, threads, 0, (Round){0, 1});
    Number count = {0};
    while (digits.count)
        number_append(&count, 1 << DIGIT_BITS, digits.at[--digits.count]);
    free(digits.at);
    return count;
}

/*
 * A room has at most 4^tiles tilings, since the first free cell always has at most four tiles to
 * choose from. The product of the moduli is above that, so their residues fix the count.
 */
Number wide_count_by_residues(const Plan *plan, size_t threads)
{
    Round round = {0, 2 * (plan->area / 3) / (LIMB_BITS - 1) + 1};
    Residue *residues = allocate((size_t)round.total, sizeof *residues);
    for (bool in_time = true; in_time && round.done < round.total; round.done++) {
        Residue *residue = &residues[round.done];
        residue->modulus = next_modulus(residues, (size_t)round.done, LIMB_MASK);
        IntList digits =
            sweep_room(plan, threads, (uint32_t)(LIMB_MASK + 1 - residue->modulus), round);
        in_time = digits.count;
        while (digits.count)
            residue_append(residue, 1 << DIGIT_BITS, digits.at[--digits.count]);
        free(digits.at);
    }
    Number count = number_of_residues(residues, (size_t)round.done);
    free(residues);
    return count;
}
