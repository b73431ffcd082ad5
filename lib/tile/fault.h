/* The faults of one board. All are counted; the first few in reading order are kept. */
#ifndef FAULT_H
#define FAULT_H

#include <stddef.h>

#include "base/error.h"
#include "board.h"

typedef enum {
    FAULT_SHAPE,
    FAULT_UNCOVERED,
    FAULT_HOLE,
    FAULT_SIZE,
    FAULT_RAGGED,
    FAULT_CHARACTER,
    FAULT_OVERLAP,
    FAULT_OUTSIDE,
    FAULT_LABEL,
    FAULT_WINDOW,
    FAULT_ANSWER,
    FAULT_UNREADABLE,
} FaultKind;

/* The cell of a fault that belongs to no one cell. Such faults come first. */
#define NOWHERE ((Cell){UINT64_MAX, UINT64_MAX})

typedef struct {
    FaultKind kind;
    Cell cell;
    uint64_t line;   /* or 0 */
    uint64_t serial; /* keeps faults of one cell in the order of finding */
    char *message;
} Fault;

typedef struct {
    uint64_t most; /* how many to keep */
    unsigned base; /* for coordinates within messages */
    uint64_t count;
    Fault *kept;
    size_t length, capacity;
    bool sifted; /* kept[most - 1] is a bound: nothing after it is wanted */
} Faults;

void faults_add(Faults *faults, FaultKind kind, Cell cell, uint64_t line, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* False if a fault at this cell would only be counted, so that its message needs no wording. */
bool faults_would_keep(const Faults *faults, Cell cell);

/* Leaves the first `most` faults in `kept`, in reading order. */
void faults_sort(Faults *faults);

/* Forgets the faults and frees their memory. */
void faults_clear(Faults *faults);

#endif
