/*
 * Whether a line beside a board is one of its rows, or text.
 *
 * Taking text for a row can only reject a right tiling. Taking a row for text can accept a wrong
 * one. So a line of labels is a row if it has more than half the board's width, whether or not
 * they make tiles. The one exception is a line that numbers the columns.
 */
#ifndef ROWS_H
#define ROWS_H

#include "cells.h"

/* Whether the line is labels and little else. */
bool is_label_line(const Line *line);

/* Whether the line could be a row with no separator. */
bool is_solid_line(const Layout *layout, const Line *line);

/*
 * Each reads the line into `cells` if it is a row. `lacking` says that the board is a row short
 * without it. The first row may follow a prompt; `has_text` is set if the line has more than cells.
 */
bool read_first_row(const Layout *layout, const Line *line, bool lacking, Cells *cells,
                    bool *has_text);
bool read_later_row(const Layout *layout, const Line *line, bool lacking, Cells *cells,
                    bool *has_text);

/* Whether the line numbers `width` columns, from 0, 1 or A. */
bool is_column_header(const Line *line, size_t width);

#endif
