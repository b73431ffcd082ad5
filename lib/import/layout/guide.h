/* What the caller knows of the board that is to be found in a text. Much of it may be zero. */
#ifndef GUIDE_H
#define GUIDE_H

#include "import/options.h"
#include "tile/base/text.h"

typedef struct {
    From from; /* a grid, an outline or colours; FROM_AUTO for any of them */
    Printing printing;
    Label hole_word; /* the hole's mark, if it is known and could pass for text; or 0 */
    const Expected *expected;
    uint64_t height, width; /* its size */
    bool has_marks;         /* the user has named the hole's or the uncovered cells', as printed */
    bool has_place;
    uint64_t place[2]; /* two numbers that the program was given, and may echo */

    bool ends_at_height; /* another board may follow with nothing between */
    bool ends_at_home;   /* and so it may where the cursor goes home */
    bool only_numbers;   /* plain numbers between blanks, and no other layout */
    bool on_one_line;    /* all the cells may be on one line */
    Fold fold;

    /* What to tell the user if this line is why no board is found, or NULL. */
    const char *(*advise)(Span line);
} Guide;

/* Takes what the options say of the next board. The guide then points into them. */
void guide_follow(Guide *guide, const ReadOptions *options);

/* How many rows a board of this width should have. */
static inline uint64_t guide_height(const Guide *guide, uint64_t width)
{
    return guide->height ? guide->height : width;
}

#endif
