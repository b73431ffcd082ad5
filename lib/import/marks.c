#include "marks.h"

#include "layout/cellrow.h"
#include "layout/kind.h"
#include "tile/base/bits.h"

enum {
    NO_CLAIM,
    REPEATED_MARK,   /* alone, with a hole's sort of label that other cells have too */
    JOINED_AT_PLACE, /* that sort of label, at an expected hole */
    ONLY_LABEL,      /* alone, and no other cell has its label */
    ONLY_MARK,
    ALONE_AT_PLACE,
};

/* # . a blank, a negative number, or a word for nothing. */
static bool is_never_a_tile(Label label)
{
    if (label < 256)
        return label == '#' || label == '.' || label == BLANK_LABEL;
    LabelText name = label_text(label);
    return (name.text[0] == '-' && is_digit(name.text[1])) ||
           is_word_for_nothing(span_of(name.text));
}

bool marks_is_tileable(const Marks *marks, Label label)
{
    const ReadOptions *options = marks->options;
    if (!label || label == options->hole_mark || label == options->empty_mark ||
        (marks->drawn && label == DRAWN_UNCOVERED))
        return false;
    return options->empty_mark ? label != '#' || options->hole_mark : !is_never_a_tile(label);
}

void marks_clear_untileable(const Marks *marks, const Label *labels, uint64_t *tileable)
{
    /* The first byte of a label rules out most. It is 0 for long words, and for a missing cell. */
    static const bool suspect[256] = {[0] = 1,   ['#'] = 1, ['.'] = 1, [' '] = 1, ['-'] = 1,
                                      ['N'] = 1, ['n'] = 1, ['<'] = 1, ['f'] = 1, ['F'] = 1};
    Label hole = marks->options->hole_mark, empty = marks->options->empty_mark;
    for (size_t col = 0; col < marks->cols; col++) {
        Label label = labels[col];
        if ((suspect[label & 0xff] || label == hole || label == empty) &&
            !marks_is_tileable(marks, label))
            clear_bit(tileable, col);
    }
}

bool marks_is_hole(const Marks *marks, Label label, Cell cell)
{
    const ReadOptions *options = marks->options;
    if (options->hole_mark)
        return label == options->hole_mark;
    if (label == '#')
        return label != options->empty_mark;
    return label && label == marks->mark &&
           (cell_equal(cell, marks->hole) || expected_has_hole(&options->expected, cell));
}

static bool looks_like_a_mark(Label label)
{
    return is_never_a_tile(label) || (label < 128 && is_one_of((char)label, "0Xx*~@_-?"));
}

static void consider(Marks *marks, const GridRow *row, size_t col, unsigned claim)
{
    Label label = row->labels[col];
    bool is_drawn_fault =
        marks->drawn && (label == DRAWN_UNCOVERED || label == DRAWN_BAD || label == NAMELESS_LABEL);
    bool is_unfilled = label == marks->options->known.unfilled &&
                       marks->options->expected.hole_count &&
                       !expected_has_hole(&marks->options->expected, (Cell){row->index, col});
    if (is_unfilled || claim <= marks->claim || !label || label == marks->options->empty_mark ||
        is_drawn_fault)
        return;
    marks->claim = claim;
    marks->mark = label;
    marks->hole = (Cell){row->index, col};
}

static unsigned claim_of_lone(const Marks *marks, Cell cell, Label label, bool repeated)
{
    bool marklike = looks_like_a_mark(label);
    if (expected_has_hole(&marks->options->expected, cell) && (marklike || !repeated))
        return ALONE_AT_PLACE;
    if (!repeated)
        return marklike && label != '.' ? ONLY_MARK : ONLY_LABEL;
    return marklike && label != '.' ? REPEATED_MARK : NO_CLAIM;
}

static uint64_t lone_cells(const Marks *marks, const GridRow *row, size_t w)
{
    uint64_t joined = row->left[w] | word_to_right(row->left + w) | row->up[w] |
                      (row->next ? row->next->up[w] : 0);
    return ~joined & word_mask(marks->cols, w);
}

/*
 * Rows above that are not `counted` with this one have been handed out, so their labels
 * are taken.
 */
void marks_search(Marks *marks, const GridRow *row, const LabelSet *seen, bool counted)
{
    const Expected *expected = &marks->options->expected;
    for (size_t i = expected_hole_from(expected, (Cell){row->index, 0}); i < expected->hole_count;
         i++) {
        Cell hole = expected->holes[i];
        if (hole.row != row->index || hole.col >= marks->cols)
            break;
        Label label = row->labels[hole.col];
        if (looks_like_a_mark(label) && (counted || !labelset_count(seen, label)))
            consider(marks, row, (size_t)hole.col,
                     expected->hole_count > 1 ? ALONE_AT_PLACE : JOINED_AT_PLACE);
    }
    for (size_t w = 0, col; w < words_for(marks->cols); w++)
        FOR_EACH_BIT (col, lone_cells(marks, row, w), w) {
            Label label = row->labels[col];
            unsigned cells = labelset_count(seen, label);
            if (counted || !cells)
                consider(marks, row, col,
                         claim_of_lone(marks, (Cell){row->index, col}, label, cells > 1));
        }
}
