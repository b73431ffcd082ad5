/* The colours in which a terminal would draw, as set by the SGR escapes of ECMA-48. */
#ifndef PEN_H
#define PEN_H

#include "tile/base/label.h"

typedef struct {
    Label
        colours[2]; /* foreground and background: "ansi1" or "#77aadd"; 0 for the terminal's own */
    bool underlined, reversed;
} Pen;

/* Any other escape than SGR leaves the pen as it is. */
void pen_apply(Pen *pen, Span escape);

#endif
