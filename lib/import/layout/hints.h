/*
 * What the layout stages notice in passing, for messages and for judges that allow no extra text.
 * They only write here: nothing in it bears on how a board is read.
 */
#ifndef HINTS_H
#define HINTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t text_line;     /* the first line that had anything but cells on it, or 0 */
    const char *advice;     /* the likely cause, should this board be wrong or none be found */
    uint64_t row_after_gap; /* the line of a row that would fit this board, but for a gap; or 0 */
} Hints;

static inline void hints_note_text(Hints *hints, uint64_t line)
{
    if (!hints->text_line || line < hints->text_line)
        hints->text_line = line;
}

#endif
