/* What the layout stages notice in passing, for messages and for judges that allow no extra text.
 */
#ifndef CLUES_H
#define CLUES_H

#include "row.h"

typedef struct {
    uint64_t text_line; /* the first line that had anything but cells on it, or 0 */
    const char *advice; /* the likely cause, should this board be wrong or none be found */
    Label hole_mark;    /* of this board, or 0 */
} Clues;

static inline void clues_note_text(Clues *clues, uint64_t line)
{
    if (!clues->text_line || line < clues->text_line)
        clues->text_line = line;
}

#endif
