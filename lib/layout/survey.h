/*
 * Works out the layout of the lines ahead. Each way of reading them is tried on a sample, and the
 * one that gives the most rows of one width wins. Doubled labels tell rows from words, but whether
 * the cells make tiles is not asked.
 */
#ifndef SURVEY_H
#define SURVEY_H

#include "cells.h"
#include "core/board.h"
#include "lines.h"

enum { SAMPLE_LINES = LOOK_AHEAD - 4 };

typedef struct {
    Layout layout;
    size_t lines;  /* in the sample, from the first line on */
    bool complete; /* the sample was not cut off */
} Survey;

/*
 * False if no board can start at the first line. `size` is the wanted one, or 0x0.
 * `after_header` says that the line before numbered two columns. `cells` is scratch.
 */
bool survey_lines(Lines *lines, Size size, bool after_header, Cells *cells, Survey *survey);

#endif
