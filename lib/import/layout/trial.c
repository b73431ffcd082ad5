#include "trial.h"

#include "kind.h"
#include "tile/base/memory.h"

enum {
    MEASURED_ROWS = 32,
    MEASURED_BYTES = 1 << 16, /* after four rows */
    MAX_GAP = 4,
    TILING_SHARE = 256, /* of 768: a tile has three cells, one join across and one down */
};

/* What the first rows come to under one layout. */
typedef struct {
    size_t rows;
    size_t full;         /* rows that are as wide as the first */
    size_t unusual;      /* full rows with a label that is not plain; packed ones need not be */
    size_t across, down; /* cells that equal the one to their left, and the one above */
    size_t stacked;      /* cells that have a full row above them */
    size_t marked;       /* rows whose index is set apart */
    size_t steps[2];     /* indices that follow the one before, counting up and counting down */
    size_t post;         /* the first column in which the first row has a separator for a cell */
    size_t rows_at_post; /* full rows that have one there */
    bool complete;       /* the block ends with these rows */
} Measures;

unsigned doubled_kinds(const Cells *cells)
{
    unsigned kinds = 0;
    for (size_t i = 1; i < MIN(cells->count, 64); i++)
        if (cells->at[i].length && span_equal(cells->at[i - 1], cells->at[i]))
            kinds |= kind_of(cells->at[i]);
    return kinds;
}

static bool is_separator_cell(const Cells *row, size_t col)
{
    return col < row->count && (!row->at[col].length || is_in(*row->at[col].at, BETWEEN_CELLS));
}

static void add_row(Measures *measures, Layout *layout, const Cells *row, const Cells *above)
{
    measures->rows++;
    measures->marked += row->index.marked;
    for (size_t down = 0; down < 2 && above && above->index.length && row->index.length; down++)
        measures->steps[down] += index_follows(above->index.value, row->index.value, down);
    if (row->count != layout->width)
        return;
    while (!measures->full && measures->post < row->count &&
           !is_separator_cell(row, measures->post))
        measures->post++;
    measures->rows_at_post += is_separator_cell(row, measures->post);
    measures->full++;
    measures->unusual += layout->style != PACKED && !has_only_kinds(layout, row, PLAIN_KINDS);
    measures->across += count_doubled(row);
    layout->kinds |= doubled_kinds(row) & (layout->style == PACKED ? ~0u : PLAIN_KINDS);
    layout->touching |= row->touching;
    for (size_t i = 0; above && above->count == row->count && i < row->count; i++) {
        measures->down += row->at[i].length && span_equal(row->at[i], above->at[i]);
        measures->stacked++;
    }
}

/* The gap below the first row, unless the next two rows stand closer. */
static void learn_gap(Trial *trial, Layout *layout)
{
    Cells *cells = &trial->cells[1];
    Neighbour second = fence_below(layout, trial->lines, trial->at + 1, cells);
    if (second.line && second.line->is_rule && !second.line->mark && layout->style != PACKED) {
        layout->has_spacers = true;
        second = fence_below(layout, trial->lines, trial->at + 1, cells);
    }
    if (!second.line || second.gap > MAX_GAP || !fence_is_row(layout, second.line, true, cells)) {
        layout->has_spacers = false;
        return;
    }
    Neighbour third = fence_below(layout, trial->lines, second.at + 1, cells);
    bool is_row = third.line && fence_is_row(layout, third.line, true, cells);
    layout->gap = is_row ? MIN(second.gap, third.gap) : second.gap;
    layout->has_spacers &= !is_row || third.after_rule;
}

/* The first row of a board that is two high may follow a prompt, so it is found from the second. */
static void add_row_above(Trial *trial, Layout *layout, Measures *measures)
{
    Cells *row = &trial->cells[0], *above = &trial->cells[1];
    Neighbour first = fence_above(layout, trial->lines, trial->at, above);
    if (!first.line || first.gap > MAX_GAP || fence_is_header(layout, first.line) ||
        !fence_first_row(layout, first.line, above) ||
        (above->count != layout->width && layout->width != trial->guide->width))
        return;
    layout->gap = first.gap;
    cut(layout, trial->line->text, row);
    *measures = (Measures){.complete = true};
    add_row(measures, layout, above, NULL);
    add_row(measures, layout, row, above);
}

/* trial->cells[0] holds the first row. */
static Measures measure_rows(Trial *trial, Layout *layout)
{
    Measures measures = {0};
    uint64_t height = guide_height(trial->guide, layout->width);
    uint64_t most = trial->guide->height ? MIN(MAX(height, 2), MEASURED_ROWS) : MEASURED_ROWS;
    add_row(&measures, layout, &trial->cells[0], NULL);
    learn_gap(trial, layout);
    for (size_t at = trial->at, bytes = 0;
         measures.rows < most && (bytes < MEASURED_BYTES || measures.rows < 4);) {
        Cells *row = &trial->cells[measures.rows % 2], *above = &trial->cells[!(measures.rows % 2)];
        Neighbour next = fence_below(layout, trial->lines, at + 1, row);
        measures.complete = !next.line || next.gap > layout->gap ||
                            (layout->indexed && fence_is_header(layout, next.line)) ||
                            !fence_last_row(layout, next.line, measures.rows < height, row);
        if (measures.complete)
            break;
        add_row(&measures, layout, row, above);
        bytes += next.line->text.length;
        at = next.at;
    }
    if (measures.rows == 1)
        add_row_above(trial, layout, &measures);
    return measures;
}

/*
 * No tiling has a first column of three different labels in sequence, so those are indices, unless
 * the board is square or as wide as expected with them. Two need a header, and marked ones nothing.
 */
static bool indices_hold(Trial *trial, const Layout *layout, const Measures *measures)
{
    size_t steps = MAX(measures->steps[0], measures->steps[1]);
    if (trial->guide->printing.is_indexed && steps + 1 == measures->rows)
        return true;
    if (2 * measures->marked > measures->rows)
        return steps || *trial->line->text.at == '['; /* R starts every row with "[1]" */
    Neighbour above = fence_above(layout, trial->lines, trial->at, trial->cells);
    bool headed = above.line && fence_is_header(layout, above.line);
    bool needed = trial->guide->width
                      ? layout->width + 1 == trial->guide->width
                      : !headed && measures->complete && layout->width + 1 == measures->rows;
    return steps + 1 == measures->rows && steps >= 2u - headed &&
           (!needed || layout->style == PACKED);
}

/* A third of a tiling's cells are doubled. A quarter will do, or an eighth if rows are many. */
static bool is_doubled(const Layout *layout, const Measures *measures)
{
    bool many = measures->full >= MIN(MAX(layout->width, 3), 4);
    return (many ? 8 : 4) * measures->across >= measures->full * layout->width;
}

/* Any text can be cut into characters, fields or words, so those must be doubled to be labels. */
static bool needs_doubles(const Layout *layout, bool is_unusual)
{
    return layout->style == PACKED || layout->touching || is_unusual;
}

/*
 * Whether the first row, which is in trial->cells[0], has doubles or can do without them: the last
 * row of a 2x2 can, and so can fields that touch above a row that has some.
 */
static bool shows_doubles(Trial *trial, const Layout *layout)
{
    if (layout->width == trial->guide->width || 8 * count_doubled(trial->cells) >= layout->width)
        return true;
    if (layout->width > 2 && !layout->touching)
        return false;
    const Line *next = lines_peek(trial->lines, trial->at + 1);
    bool has_row_below =
        next && !next->is_rule && cut(layout, next->text, trial->cells + 1) == layout->width;
    return !has_row_below || is_doubled_like_a_row(trial->cells + 1);
}

/*
 * Whether the line could be a model for the rows, taken by itself. Prose fails here, before any
 * line below it is cut. If a board's first row does too, a later row finds the board.
 */
static bool is_worth_measuring(Trial *trial, Layout *layout)
{
    Cells *first = &trial->cells[0];
    if (trial->settled || (layout->width < 2 && trial->guide->width != 1) ||
        cut(layout, trial->line->text, first) != layout->width)
        return false;
    layout->touching = first->touching;
    layout->marks_index = first->index.marked;
    bool is_unusual = layout->style != PACKED && !has_only_kinds(layout, first, PLAIN_KINDS);
    if (needs_doubles(layout, is_unusual) && !shows_doubles(trial, layout))
        return false;
    /* Words and prompts' marks label tiles only if the first row has them doubled. */
    layout->kinds = doubled_kinds(first);
    return (layout->style == PACKED ||
            has_only_kinds(layout, first, PLAIN_KINDS | layout->kinds)) &&
           fence_is_row(layout, trial->line, false, first);
}

static bool is_like_a_board(const Guide *guide, const Layout *layout, const Measures *measures)
{
    bool doubled = is_doubled(layout, measures), has_width = layout->width == guide->width;
    bool needs_them = needs_doubles(layout, 2 * measures->unusual > measures->full);
    bool as_expected =
        has_width && (measures->full == guide->height || (measures->full > 1 && measures->across));
    /* A few rows like a tiling's are a board even if more rows of another width touch them. */
    bool is_outnumbered = 2 * measures->full < measures->rows && !(doubled && measures->down);
    bool is_stray_line = measures->full == 1 && (needs_them || (measures->rows > 1 && !has_width));
    /* No tile is as high as a board, so a column of commas or quotes parts cells. */
    bool packs_separators = layout->style != PUNCTUATED && measures->full > 1 &&
                            measures->rows_at_post == measures->full;
    return !is_outnumbered && !is_stray_line && !packs_separators &&
           (!needs_them || doubled || as_expected);
}

void try_layout(Trial *trial, Layout layout)
{
    if (!is_worth_measuring(trial, &layout))
        return;
    Measures measures = measure_rows(trial, &layout);
    if (!is_like_a_board(trial->guide, &layout, &measures) ||
        (layout.indexed && !indices_hold(trial, &layout, &measures)))
        return;
    trial->has_indices |= layout.indexed && measures.full > 1 && 2 * measures.full > measures.rows;
    uint64_t share =
        (uint64_t)3 * TILING_SHARE * measures.across / MAX(measures.full * layout.width, 1);
    if (measures.stacked)
        share = MIN(share, (uint64_t)3 * TILING_SHARE * measures.down / measures.stacked);
    uint64_t score = measures.full * (1 + MIN(share, TILING_SHARE));
    if (score <= trial->best_score)
        return;
    layout.counts_down = measures.steps[1] > measures.steps[0];
    *trial->best = (Inferred){layout, measures.rows, is_doubled(&layout, &measures)};
    trial->best_score = score;
    trial->settled = (!trial->guide->width || layout.width == trial->guide->width) &&
                     measures.full == measures.rows && measures.full > 1 &&
                     4 * share >= 3 * TILING_SHARE;
}
