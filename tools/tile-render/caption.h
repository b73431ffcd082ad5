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

/*
 * Nearly every label is up to eight bytes of visible ASCII, which lie in the label itself. Returns
 * how many, or 0 for any other label.
 */
static inline size_t plain_length(Label label)
{
    size_t length = 0;
    for (; is_visible((char)label); label >>= 8)
        length++;
    return label ? 0 : length;
}

static inline size_t caption_width(Label label)
{
    size_t length = plain_length(label);
    return length ? length : caption_of(label).width;
}

/* Writes the caption where there is space for MAX_LABEL bytes, and returns its end. */
static inline char *caption_put(char *to, Label label)
{
    size_t length = plain_length(label);
    if (length) {
        for (size_t i = 0; i < sizeof label; i++)
            to[i] = (char)(label >> 8 * i);
        return to + length;
    }
    Caption caption = caption_of(label);
    return (char *)memcpy(to, caption.text, caption.length) + caption.length;
}

#endif
