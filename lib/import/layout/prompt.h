/*
 * Text that a program prints with no line end before it reads its input. It then stands before the
 * first line of the answer, be that a row, the column numbers or a tile.
 */
#ifndef PROMPT_H
#define PROMPT_H

#include "cut.h"

/*
 * A prompt has a word or a prompt's mark, and may have numbers. But text that is mostly cells, and
 * doubled as a row's are, is part of the answer. Cells are numbers, or words of these kinds.
 */
bool is_prompt(Span text, unsigned kinds);

/* Where the last word or prompt's mark of a line ends, so that only numbers follow; or 0. */
size_t prompt_length(Span line);

/* Whether a prompt may end with this byte, as "size:" and "边长" do. */
bool may_end_prompt(char last);

/* Where a label starts that is stuck to a prompt's last word: "n:3", "n:■", "side3". Or NULL. */
const char *prompt_glued_label(const Layout *layout, Span word);

#endif
