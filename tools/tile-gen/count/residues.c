#include "residues.h"

/* By doubling and adding, since C has no type for the whole product. */
static uint64_t multiply(uint64_t a, uint64_t b, uint64_t modulus)
{
    uint64_t product = 0;
    for (a %= modulus; b; b /= 2, a = 2 * a % modulus)
        product = (product + b % 2 * a) % modulus;
    return product;
}

/* By Euclid's algorithm. 0 if the two share a factor, so that there is none. */
static uint64_t inverse(uint64_t number, uint64_t modulus)
{
    /* Each remainder is its `times` the number, modulo the modulus. */
    int64_t remainder[2] = {(int64_t)modulus, (int64_t)(number % modulus)}, times[2] = {0, 1};
    unsigned i = 0;
    for (; remainder[!i]; i = !i) {
        times[i] -= remainder[i] / remainder[!i] * times[!i];
        remainder[i] %= remainder[!i];
    }
    return remainder[i] == 1 ? (uint64_t)(times[i] + (times[i] < 0 ? (int64_t)modulus : 0)) : 0;
}

uint64_t next_modulus(const Residue *residues, size_t count, uint64_t most)
{
    for (uint64_t modulus = count ? residues[count - 1].modulus : most;; modulus--) {
        size_t coprime = 0;
        while (coprime < count && inverse(residues[coprime].modulus, modulus))
            coprime++;
        if (coprime == count)
            return modulus;
    }
}

void residue_append(Residue *residue, uint64_t radix, uint64_t digit)
{
    residue->value = (multiply(residue->value, radix, residue->modulus) + digit) % residue->modulus;
}

/* Garner's method: the values become the number's digits, with the moduli for radixes. */
Number number_of_residues(Residue *residues, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (Residue *later = residues + i + 1; later < residues + count; later++) {
            uint64_t modulus = later->modulus;
            later->value = multiply(later->value + modulus - residues[i].value % modulus,
                                    inverse(residues[i].modulus, modulus), modulus);
        }
    Number number = {0};
    while (count--)
        number_append(&number, residues[count].modulus, residues[count].value);
    return number;
}
