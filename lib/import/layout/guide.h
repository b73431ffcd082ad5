/* What the caller knows of the board that is to be found in a text. All of it may be zero. */
#ifndef GUIDE_H
#define GUIDE_H

#include "tile/base/text.h"

typedef enum { ANY_FORM, FORM_LABELS, FORM_OUTLINE, FORM_COLOR } Form;

typedef struct {
    Form form;
    uint64_t height, width;
    bool has_place;
    uint64_t place[2]; /* two numbers that the program was given, and may echo */

    bool ends_at_height; /* another board may follow with nothing between */
    bool ends_at_home;   /* and so it may where the cursor goes home */
    bool only_numbers;   /* plain numbers between blanks, and no other layout */

    /*
     * The text is one answer to one question. So all its cells may be on one line, and a block of
     * another width with no doubled label is text, as is a block whose width is a bit of the mask.
     */
    bool one_answer;
    unsigned list_widths;

    /* What to tell the user if this line is why no board is found, or a wrong one; may be NULL. */
    const char *(*advise)(Span line);
} Guide;

/* How many rows a board of this width should have. */
static inline uint64_t guide_height(const Guide *guide, uint64_t width)
{
    return guide->height ? guide->height : width;
}

#endif
