/* Rules about which labels the tiles of a board may have. */
#ifndef LABELS_H
#define LABELS_H

#include "import/labelset.h"
#include "tile/fault.h"
#include "tile/row.h"

typedef struct {
    bool unique;
    uint64_t most;    /* different labels; 0 for any number */
    uint64_t highest; /* if not 0, labels are numbers from 1 to this */
    Label hole_mark;  /* if not 0, what a grid's hole must look like */
} LabelRules;

typedef struct {
    const LabelRules *rules;
    Faults *faults;
    Cell origin;
    LabelSet seen;
    uint64_t different;
} Labels;

/* Checks the tiles whose boxes start in the row. Free `seen` at the end. */
void labels_add_row(Labels *labels, const Row *row);

#endif
