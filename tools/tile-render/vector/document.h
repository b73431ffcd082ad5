/* The parts of an SVG document that both kinds of picture use. The unit is a cell. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "import/buffer.h"
#include "legend.h"

/*
 * The first opens the root element, for a board whose border is `border` cells thick. The second
 * draws the axes and the legend, if any, and ends it.
 */
void svg_begin(const Frame *frame, const Legend *legend, double border);
void svg_end(const Frame *frame, const Legend *legend);

/* The width of a stroke along the board's edge that shows as such a border. */
double svg_border_stroke(const Frame *frame, double border);

/*
 * Each starts an element's tag, with these colours unless they are NULL. Further attributes may
 * follow. The first prints it; the second is for elements that come by the thousand.
 */
void svg_tag(const char *name, const uint8_t *fill, const uint8_t *stroke);
void svg_add_tag(Buffer *to, const char *name, const uint8_t *fill, const uint8_t *stroke);

/* Prints the text and empties it. */
void svg_print(Buffer *text);

/* Items side by side in one row of an array, which are alike and so are drawn as one. */
typedef struct {
    size_t first, end; /* their indices */
    size_t row, col;
} Stretch;

/*
 * Moves on to the next stretch; a zeroed one is before the first. Each of the items has `size`
 * bytes, of which only the bits in `mask` count. False at the end.
 */
bool next_stretch(Stretch *stretch, const uint8_t *items, Size array, size_t size, uint8_t mask);

/* Text goes between svg_begin_text() and </g>, and is centred on its place. */
void svg_begin_text(const Frame *frame);
void svg_text(double x, double y, double size, const char *attributes, const char *text);
void svg_label(Cell cell, double size, const char *attributes, const char *text);

/* The size at which so many characters take this width. */
double svg_font_to_fit(size_t characters, double width);

/*
 * What is printed next appears at this step of an animated frame; 0 is always, and ends the last
 * group. Without animation it is simply there, so such a renderer shows the finished board.
 */
void svg_show_from(const Frame *frame, uint32_t step);

/* Opens a group that an animation shows only during this step, and a renderer without one never. */
void svg_begin_moment(const Frame *frame, uint32_t step);

#endif
