#include "scheme.h"

#include "cli/cli.h"
#include "tile/recursion.h"

SchemeKind scheme_named(const char *name)
{
    static const char *const names[] = {"distinct", "orientation", "level",
                                        "nest",     "none",        "label"};
    return (SchemeKind)(SCHEME_DISTINCT + CLI_CHOICE("--color-by", name, names));
}

Scheme scheme_round(Cell hole, Size whole)
{
    return (Scheme){.kind = SCHEME_NEST,
                    .hole = hole,
                    .depth = highest_bit((MAX(whole.rows, whole.cols) - 1) | 1) + 1};
}

/*
 * The boxes of touching tiles are at most 2 apart each way, and not 2 both ways. 3 * row + column
 * differs modulo 8 for all such pairs. So a tile's colour needs no look at its neighbours, and
 * stays the same in every window and step.
 */
static Paint distinct(Cell box)
{
    return (Paint)(PAINT_DISTINCT + (3 * box.row + box.col) % DISTINCT_PAINTS);
}

/* Past the last paint, the dark ones come round again. */
Paint level_paint(unsigned height)
{
    return (Paint)(PAINT_LEVEL + (height < LEVEL_PAINTS ? height : 4 + (height - 4) % 8));
}

/* The highest bit in which a cell differs from the hole tells which L it is in. */
static Paint nest(const Scheme *scheme, Cell box)
{
    Cell hole = scheme->hole;
    uint64_t apart = (box.row ^ hole.row) | ((box.row + 1) ^ hole.row) | (box.col ^ hole.col) |
                     ((box.col + 1) ^ hole.col);
    return (Paint)(PAINT_NEST + (scheme->depth - 1 - highest_bit(apart)) % NEST_PAINTS);
}

Paint scheme_paint(const Scheme *scheme, Cell box, Shape shape)
{
    switch (scheme->kind) {
    case SCHEME_ORIENTATION:
        return (Paint)(PAINT_ORIENTATION + shape);
    case SCHEME_LEVEL:
        return level_paint(recursion_height(box));
    case SCHEME_NEST:
        return nest(scheme, box);
    case SCHEME_NONE:
        return scheme->is_shaded ? PAINT_SHADED : PAINT_PAPER;
    default:
        return distinct(box);
    }
}

void scheme_paint_run(const Scheme *scheme, Cell first, size_t count, Paint *paints)
{
    /* The paints along a row repeat, so all but the first period can be copied. */
    uint64_t period = scheme->kind == SCHEME_NEST    ? count
                      : scheme->kind == SCHEME_LEVEL ? (uint64_t)1 << lowest_bit(first.row + 1)
                                                     : DISTINCT_PAINTS;
    size_t done = 0;
    for (; done < MIN(count, period); done++)
        paints[done] = scheme_paint(scheme, (Cell){first.row, first.col + done}, SHAPE_SE);
    for (; done < count; done *= 2)
        memcpy(paints + done, paints, MIN(done, count - done));
}

/* Labels take the paints in turn, but R, G and B ask for their own. Later ones have to share. */
Paint scheme_paint_label(Scheme *scheme, Label label)
{
    static const Paint in_turn[LABEL_PAINTS] = {0, 2,  6,  4,  1,  3,  5,  7, 8,
                                                9, 10, 11, 12, 13, 14, 15, 16};
    for (unsigned paint = 0; paint < LABEL_PAINTS; paint++)
        if (scheme->labels[paint] == label)
            return (Paint)paint;
    Paint paint = label == 'R'   ? PAINT_CORAL
                  : label == 'G' ? PAINT_GREEN
                  : label == 'B' ? PAINT_BLUE
                                 : *in_turn;
    for (size_t i = 0; scheme->labels[paint] && i < LABEL_PAINTS; i++)
        paint = in_turn[i];
    if (scheme->labels[paint])
        return (Paint)((label * 0x9e3779b97f4a7c15 >> 32) % LABEL_PAINTS);
    scheme->labels[paint] = label;
    return paint;
}
