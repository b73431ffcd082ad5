/* The report on one program, as its author would want it. */
#ifndef REPORT_H
#define REPORT_H

#include "outcome.h"

void report_print(const Outcome *outcome);

#endif
