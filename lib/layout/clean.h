/*
 * Physical lines as the lines that a person sees: no colour escapes, table borders in ASCII, a
 * line to each row of a nested array however it was wrapped.
 */
#ifndef CLEAN_H
#define CLEAN_H

#include "base/input.h"

typedef struct {
    Input *input;
    bool flat; /* brackets are mere punctuation */
    char *text;
    size_t length, capacity, taken;
    uint64_t line; /* the number of the physical line on which `text` starts */
    bool nested;   /* `text` has "[[", so several rows may share it */
    bool gap_next; /* an array has just closed in the middle of `text` */
} Cleaner;

/* The next line, which lasts until the next call. False at the end or on an error. */
bool clean_line(Cleaner *cleaner, Span *line);

/* Whether all that was taken from the input has been handed out. */
bool clean_is_drained(const Cleaner *cleaner);

#endif
