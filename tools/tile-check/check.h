/* Examines a board and explains what is wrong with it. */
#ifndef CHECK_H
#define CHECK_H

#include "import/reader.h"
#include "import/request.h"
#include "labels.h"
#include "sketch.h"
#include "verdict.h"

typedef struct {
    LabelRules labels;
    bool explain;   /* a wrong board's verdict gets an explanation */
    Sketch *sketch; /* unless it is NULL, gets the board; it is zeroed */
} Rules;

/* What an answer to the request has to be. The result points into `request`. */
Expected expected_for(const Request *request, ToldHole told, bool any_hole);

/* Reads the rest of the board that the reader has moved to. */
Verdict check_board(Reader *reader, const Rules *rules);

/* Delivers a verdict on each board of a file, and returns the highest status. */
Status check_file(Reader *reader, const Rules *rules, Printer *printer);

#endif
