/*
 * Decides which samples to take: first probes, to find how a program takes its input, and then a
 * few boards in that form, to see how it answers.
 *
 * Of a probe, only the size of the board and the place of its hole count, and never whether it is
 * right. Nor could a bad choice let a wrong program pass: it holds for every case alike.
 */
#ifndef PROBE_H
#define PROBE_H

#include "samples.h"

/* Takes none if the program's file does not exist, and one if the program cannot start. */
void probe(Samples *samples);

#endif
