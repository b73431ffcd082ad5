/* What the options ask for. */
#ifndef DRAWING_H
#define DRAWING_H

#include "format/format.h"

typedef struct {
    const Format *format;
    SchemeKind scheme;
    uint64_t cell, fit; /* 0 unless given */
    bool has_window, labels, axes, separate;
    Turn turn;
    Window window; /* in the turned board */
    bool stepped, one_step;
    Pace pace;
    uint64_t step;
} Drawing;

#endif
