/* The parts of an SVG document that both kinds of picture use. The unit is a cell. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "../frame.h"

/* The root element, with a margin of `margin` cells. The second draws the axes, if any, and ends
 * it. */
void svg_begin(const Frame *frame, double margin);
void svg_end(const Frame *frame);

/* Prints an attribute, after a blank. */
void svg_colour(const char *attribute, const uint8_t rgb[3]);

/* Text goes between svg_begin_text() and </g>, and is centred on its place. */
void svg_begin_text(const Frame *frame);
void svg_text(double x, double y, double size, const char *attributes, const char *text);

/* The size at which so many characters take this width. */
double svg_font_to_fit(size_t characters, double width);

/*
 * What is printed next appears at this step of an animated frame; 0 is always, and ends the last
 * group. Without animation it is simply there, so such a renderer shows the finished board.
 */
void svg_show_from(const Frame *frame, uint32_t step);

#endif
