/*
 * Works out how a program takes its input, by asking it for a few small boards.
 *
 * Only the size of the boards that come back and the place of their holes count, and never whether
 * they are right. Nor could a bad choice let a wrong program pass: it holds for every case alike.
 */
#ifndef PROBE_H
#define PROBE_H

#include "program.h"

typedef struct {
    bool found; /* a board came back */
    Convention convention;
    Buffer command, input; /* the convention's texts */

    Result first; /* of the first probe, for a message */
    Buffer first_input;
} Probes;

/* Tries the program's command in each convention. */
Probes probe(const Program *program);
void probes_free(Probes *probes);

#endif
