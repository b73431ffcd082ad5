/* The outcome for one program as a line of JSON, or as a row of a table. */
#ifndef RECORD_H
#define RECORD_H

#include "outcome.h"

/* `report` is the text report. */
void record_print_json(const Outcome *outcome, const char *report);

void record_print_tsv_header(void);
void record_print_tsv(const Outcome *outcome);

#endif
