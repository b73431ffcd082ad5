#include "marks.h"

#include "base/bits.h"
#include "base/label.h"

typedef enum {
    NO_CLAIM,
    REPEATED_MARK,   /* alone, with a hole's sort of label that other cells have too */
    JOINED_AT_PLACE, /* that sort of label, at a wanted hole */
    ONLY_LABEL,      /* alone, and no other cell has its label */
    ONLY_MARK,
    ALONE_AT_PLACE,
} Claim;

typedef struct {
    Marks *marks;
    LabelSet once, again; /* the labels of the rows being searched, by how many pieces have them */
    bool counted;
    Claim best;
} Search;

static bool looks_like_a_mark(Label label)
{
    return label_is_never_a_tile(label) || (label < 128 && is_one_of((char)label, "0Xx*~@_-?"));
}

static uint64_t lone_cells(const Marks *marks, const GridRow *row, size_t w)
{
    uint64_t joined = row->left[w] | word_to_right(row->left + w) | row->up[w] |
                      (row->next ? row->next->up[w] : 0);
    return ~joined & word_mask(marks->cols, w);
}

/* Every piece has such a cell, and a tile has only one. */
static uint64_t piece_starts(const Marks *marks, const GridRow *row, size_t w)
{
    uint64_t hangs_from_right = word_to_right(row->left + w) & word_to_right(row->up + w);
    return ~(row->left[w] | row->up[w] | hangs_from_right) & word_mask(marks->cols, w);
}

static void count_labels(Search *search, const GridRow *row, const GridRow *end)
{
    for (; row != end; row = row->next)
        for (size_t w = 0, col; w < words_for(search->marks->cols); w++)
            FOR_EACH_BIT (col, piece_starts(search->marks, row, w), w)
                if (row->labels[col] && !labelset_add(&search->once, row->labels[col]))
                    labelset_add(&search->again, row->labels[col]);
    search->counted = true;
}

static void consider(Search *search, const GridRow *row, size_t col, Claim claim)
{
    Marks *marks = search->marks;
    if (claim > search->best && !labelset_has(&marks->seen, row->labels[col])) {
        search->best = claim;
        marks->mark = row->labels[col];
        marks->hole = (Cell){row->index, col};
    }
}

static Claim claim_of_lone(const Search *search, const GridRow *row, size_t col)
{
    Label label = row->labels[col];
    bool repeated = labelset_has(&search->again, label), marklike = looks_like_a_mark(label);
    if (!label)
        return NO_CLAIM;
    if (wanted_has_hole(search->marks->wanted, (Cell){row->index, col}) && (marklike || !repeated))
        return ALONE_AT_PLACE;
    if (!repeated)
        return marklike && label != '.' ? ONLY_MARK : ONLY_LABEL;
    return marklike && label != '.' ? REPEATED_MARK : NO_CLAIM;
}

static void consider_places(Search *search, const GridRow *row)
{
    const ReadOptions *wanted = search->marks->wanted;
    for (size_t i = wanted_hole_from(wanted, (Cell){row->index, 0}); i < wanted->hole_count; i++) {
        Cell hole = wanted->holes[i];
        if (hole.row != row->index || hole.col >= search->marks->cols)
            break;
        if (looks_like_a_mark(row->labels[hole.col]))
            consider(search, row, (size_t)hole.col,
                     wanted->hole_count > 1 ? ALONE_AT_PLACE : JOINED_AT_PLACE);
    }
}

static void remember(Marks *marks, const GridRow *row)
{
    marks->seen.numbers_only = row->index * marks->cols > (uint64_t)4096 * 4096;
    for (size_t w = 0, col; w < words_for(marks->cols); w++)
        FOR_EACH_BIT (col, piece_starts(marks, row, w), w)
            if (row->labels[col])
                labelset_add(&marks->seen, row->labels[col]);
}

void marks_search(Marks *marks, const GridRow *first, const GridRow *end)
{
    Search search = {.marks = marks};
    for (const GridRow *row = first; row != end; row = row->next) {
        consider_places(&search, row);
        for (size_t w = 0, col; w < words_for(marks->cols); w++)
            FOR_EACH_BIT (col, lone_cells(marks, row, w), w) {
                if (!search.counted)
                    count_labels(&search, first, end);
                consider(&search, row, col, claim_of_lone(&search, row, col));
            }
    }
    labelset_free(&search.once);
    labelset_free(&search.again);
    if (marks->mark || !end)
        labelset_free(&marks->seen);
    for (const GridRow *row = first; row != end && end && !marks->mark; row = row->next)
        remember(marks, row);
}
