#include "fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int compare(const void *first, const void *second)
{
    const Fault *a = first, *b = second;
    if (cell_equal(a->cell, b->cell))
        return a->serial < b->serial ? -1 : a->serial > b->serial;
    if (cell_equal(a->cell, NOWHERE) || cell_equal(b->cell, NOWHERE))
        return cell_equal(a->cell, NOWHERE) ? -1 : 1;
    return cell_before(a->cell, b->cell) ? -1 : 1;
}

static void keep_only(Faults *faults, uint64_t length)
{
    while (faults->length > length)
        free(faults->kept[--faults->length].message);
}

void faults_sort(Faults *faults)
{
    if (faults->length)
        qsort(faults->kept, faults->length, sizeof *faults->kept, compare);
    keep_only(faults, faults->most);
    faults->sifted = faults->length == faults->most;
}

bool faults_would_keep(const Faults *faults, Cell cell)
{
    Fault fault = {.cell = cell, .serial = faults->count};
    return faults->most &&
           !(faults->sifted && compare(&fault, &faults->kept[faults->most - 1]) > 0);
}

void faults_add(Faults *faults, FaultKind kind, Cell cell, uint64_t line, const char *format, ...)
{
    bool kept = faults_would_keep(faults, cell);
    Fault fault = {
        .kind = kind, .cell = cell, .line = line, .serial = faults->count++, .message = NULL};
    if (!kept)
        return;

    char message[400];
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    size_t size = strlen(message) + 1;
    fault.message = memcpy(allocate(size, 1), message, size);

    faults->kept = reserve(faults->kept, &faults->capacity, faults->length + 1, sizeof fault);
    faults->kept[faults->length++] = fault;
    if (faults->length / 2 >= faults->most)
        faults_sort(faults);
}

void faults_clear(Faults *faults)
{
    keep_only(faults, 0);
    free(faults->kept);
    *faults = (Faults){.most = faults->most, .base = faults->base};
}
