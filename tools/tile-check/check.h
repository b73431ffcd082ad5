/* Examines a board and explains what is wrong with it. */
#ifndef CHECK_H
#define CHECK_H

#include "labels.h"
#include "read/reader.h"
#include "verdict.h"

/* Reads the rest of the board that the reader has moved to. */
Verdict check_board(Reader *reader, const LabelRules *rules);

/* Delivers a verdict on each board of a file, and returns the highest status. */
Status check_file(Reader *reader, const LabelRules *rules, Printer *printer);

#endif
