#include "legend.h"

#include <stdio.h>

/*
 * Colours come round again on a large board. The entry then names two meanings,
 * and hints at more.
 */
static void add_meaning(Legend *legend, Paint paint, const char *meaning)
{
    size_t i = 0;
    while (i < legend->count && legend->entries[i].paint != paint)
        i++;
    legend->count = MAX(legend->count, i + 1);
    legend->entries[i].paint = paint;
    char *text = legend->entries[i].text;
    size_t length = strlen(text);
    if (!strstr(text, "..."))
        snprintf(text + length, sizeof legend->entries->text - length, "%s%s", length ? ", " : "",
                 strchr(text, ',') ? "..." : meaning);
}

static void add_side(Legend *legend, Paint paint, unsigned exponent)
{
    char side[8];
    snprintf(side, sizeof side, exponent < 17 ? "%u" : "2^%u",
             exponent < 17 ? 1u << exponent : exponent % 64);
    add_meaning(legend, paint, side);
}

Legend legend_for(const Frame *frame, SchemeKind scheme, unsigned block_level)
{
    static const char *const shapes[] = {
        [SHAPE_SE] = "se", [SHAPE_SW] = "sw", [SHAPE_NE] = "ne", [SHAPE_NW] = "nw"};
    Size whole = whole_size(frame->board);
    Legend legend = {0};
    if (frame->axes && scheme == SCHEME_ORIENTATION) {
        legend.title = "orientation";
        for (Shape shape = SHAPES; shape-- > 0;)
            add_meaning(&legend, (Paint)(PAINT_ORIENTATION + shape), shapes[shape]);
    } else if (frame->axes && scheme == SCHEME_LEVEL) {
        legend.title = "sub-board";
        unsigned largest = highest_bit((MIN(whole.rows, whole.cols) - 1) | 1) + 1;
        for (unsigned height = 0; block_level + height < largest; height++)
            add_side(&legend, level_paint(height), block_level + height + 1);
    } else if (frame->axes && scheme == SCHEME_NEST) {
        legend.title = "L's side";
        unsigned depth = scheme_round((Cell){0, 0}, whole).depth;
        for (unsigned i = 0; block_level + i < depth; i++)
            add_side(&legend, (Paint)(PAINT_NEST + i % NEST_PAINTS), depth - i);
    }
    return legend;
}
