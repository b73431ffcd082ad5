/*
 * Text that a program prints with no line end before it reads its input. It then stands before the
 * first line of the answer, be that a row, the column numbers or a tile.
 *
 * One rule says where it ends, for every layout. A prompt can end after a word, a prompt's mark or
 * a remark in brackets, and it does end at the last such place that leaves a whole row:
 *
 *     Size (2-64) 2 2 hole 3        n=AABB        Size: 9 2 2 3 3
 *         ^      !        ^          !                !
 *
 * Each ^ is a place where it could end, and ! is where it does on a board that is 4 wide. A cell is
 * no such place. So the surplus 9 stays in its row, which is then too long.
 *
 * Before a packed row, which has no blanks between its cells, any blank is such a place too.
 */
#ifndef PROMPT_H
#define PROMPT_H

#include "cut.h"

/*
 * The last place before byte `limit` at which a prompt can end, or 0. The answer's cells are
 * numbers, or labels of these kinds.
 */
size_t prompt_end_before(Span line, size_t limit, unsigned kinds);

/* Text with many cells, some doubled as a row's are, is part of the answer and no prompt. */
bool is_prompt(Span text, unsigned kinds);

/* Whether the text ends as "Size:" does, and not in a word as "The hole is at" does. */
bool ends_in_prompt_mark(Span text);

/* Whether the line is a prompt and then at least a whole row. That row is left in `cells`. */
bool is_row_after_prompt(const Layout *layout, Span line, Cells *cells);

/* The index that a row has after a prompt, if it is set apart as in "Size: Row 0: 1 1"; or none. */
Index index_after_prompt(Span line);

/* Whether the line is a prompt and then the layout's column numbers. */
bool is_header_after_prompt(const Layout *layout, Span line);

#endif
