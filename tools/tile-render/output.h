/*
 * -o FILE: standard output goes to a draft beside it, which takes its place only on success. Under
 * --separate there is a draft for each frame. Any of these ends the tool on failure.
 */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stdbool.h>

void output_open(const char *path, bool separate);

/* Under --separate, moves standard output on to a further draft. */
void output_next_frame(void);

/* Call it after standard output is closed. If the tool ends before this, no file is touched. */
void output_commit(void);

#endif
