/* The two kinds of picture in SVG. Each prints a whole document. */
#ifndef VECTOR_H
#define VECTOR_H

#include "../overview.h"
#include "canvas.h"

void svg_print_closeup(const Frame *drawn, const Canvas *painted, SchemeKind scheme);
void svg_print_far(const Overview *overview);

#endif
