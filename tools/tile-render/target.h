/* -o FILE: standard output goes to a file beside it, which takes its place only on success. */
#ifndef TARGET_H
#define TARGET_H

/* Both end the tool on failure. If it ends in any way before target_commit(), FILE is untouched. */
void target_open(const char *path);

/* Call it after standard output is closed. */
void target_commit(void);

#endif
