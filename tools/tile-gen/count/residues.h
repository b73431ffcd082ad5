/* The Chinese remainder theorem: a number from its residues. Moduli are below 2^62. */
#ifndef RESIDUES_H
#define RESIDUES_H

#include "number.h"

typedef struct {
    uint64_t modulus, value;
} Residue;

/* The largest number up to `most` that shares no factor with the moduli so far. */
uint64_t next_modulus(const Residue *residues, size_t count, uint64_t most);

/* As number_append(). */
void residue_append(Residue *residue, uint64_t radix, uint64_t digit);

/* The least number that has them all. It uses up their values. */
Number number_of_residues(Residue *residues, size_t count);

#endif
