/* Other people's labels as text that is safe to show, and how wide that is in a terminal. */
#ifndef CAPTION_H
#define CAPTION_H

#include "tile/base/label.h"

typedef struct {
    char text[MAX_LABEL + 1];
    size_t length, width; /* in bytes, and in columns */
} Caption;

/* Whatever is not a printable character becomes a question mark. */
Caption caption_of(Label label);

#endif
