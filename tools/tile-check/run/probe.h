/*
 * Works out how a program takes its input, by asking it for a few small boards in each form.
 *
 * Only the size of the boards that come back and the place of their holes count, and never whether
 * they are right. Nor could a bad choice let a wrong program pass: it holds for every case alike.
 */
#ifndef PROBE_H
#define PROBE_H

#include "endings.h"
#include "form.h"

typedef struct {
    bool found;     /* a board came back */
    bool confirmed; /* its size and its hole follow ours, in this form: */
    InputForm form;
    Convention convention;
    Buffer text;  /* of the convention */
    Ways endings; /* of the probes that brought no board */
} Probes;

/* `probes` is zeroed. */
void probe(const Program *program, Probes *probes);
void probes_free(Probes *probes);

#endif
