/* All that differs between operating systems. The rest of the source asks only for POSIX. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stddef.h>
#include <sys/types.h>

/* How many cores this process may run on. */
size_t system_cores(void);

/* The bytes that it may use: the machine's memory or its own limit, whichever is less. */
double system_memory(void);

/*
 * Starts the program whose path is words[0] in a session of its own, with no signal blocked, and
 * with these as its standard input, output and error. Returns -1 and sets errno on failure.
 */
pid_t system_spawn(char *const words[], const int standard[3]);

#endif
