#include "infer.h"

#include "kind.h"
#include "prompt.h"
#include "tile/base/memory.h"

enum {
    SAMPLE_ROWS = 32,
    SAMPLE_BYTES = 1 << 16, /* after four rows */
    MAX_PITCH = 12,
    MAX_GAP = 4,
    TILING_SHARE = 256, /* of 768: a tile has three cells, one join across and one down */
};

typedef struct {
    Lines *lines;
    size_t at;
    const Line *line;
    const Guide *guide;
    Cells *cells; /* two of them, for a row and the one above */
    Inferred *best;
    uint64_t best_score;
    bool has_indices; /* some layout with them fits, so none without is tried */
    bool settled;     /* the best is as good as a tiling's layout can be */
} Trial;

/* What a sample comes to under one layout. */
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
    bool complete;       /* the block ends with the sample */
} Sample;

static unsigned doubled_kinds(const Cells *cells)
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

static void add_row(Sample *sample, Layout *layout, const Cells *row, const Cells *above)
{
    sample->rows++;
    sample->marked += row->index.marked;
    for (size_t down = 0; down < 2 && above && above->index.length && row->index.length; down++)
        sample->steps[down] += index_follows(above->index.value, row->index.value, down);
    if (row->count != layout->width)
        return;
    while (!sample->full && sample->post < row->count && !is_separator_cell(row, sample->post))
        sample->post++;
    sample->rows_at_post += is_separator_cell(row, sample->post);
    sample->full++;
    sample->unusual += layout->style != PACKED && !has_only_kinds(layout, row, PLAIN_KINDS);
    sample->across += count_doubled(row);
    layout->kinds |= doubled_kinds(row) & (layout->style == PACKED ? ~0u : PLAIN_KINDS);
    layout->touching |= row->touching;
    for (size_t i = 0; above && above->count == row->count && i < row->count; i++) {
        sample->down += row->at[i].length && span_equal(row->at[i], above->at[i]);
        sample->stacked++;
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
static void add_row_above(Trial *trial, Layout *layout, Sample *sample)
{
    Cells *row = &trial->cells[0], *above = &trial->cells[1];
    Neighbour first = fence_above(layout, trial->lines, trial->at, above);
    if (!first.line || first.gap > MAX_GAP || fence_is_header(layout, first.line) ||
        !fence_first_row(layout, first.line, above) ||
        (above->count != layout->width && layout->width != trial->guide->width))
        return;
    layout->gap = first.gap;
    cut(layout, trial->line->text, row);
    *sample = (Sample){.complete = true};
    add_row(sample, layout, above, NULL);
    add_row(sample, layout, row, above);
}

/* trial->cells[0] holds the first row. */
static Sample take_sample(Trial *trial, Layout *layout)
{
    Sample sample = {0};
    uint64_t height = guide_height(trial->guide, layout->width);
    uint64_t most = trial->guide->height ? MIN(MAX(height, 2), SAMPLE_ROWS) : SAMPLE_ROWS;
    add_row(&sample, layout, &trial->cells[0], NULL);
    learn_gap(trial, layout);
    for (size_t at = trial->at, bytes = 0;
         sample.rows < most && (bytes < SAMPLE_BYTES || sample.rows < 4);) {
        Cells *row = &trial->cells[sample.rows % 2], *above = &trial->cells[!(sample.rows % 2)];
        Neighbour next = fence_below(layout, trial->lines, at + 1, row);
        sample.complete = !next.line || next.gap > layout->gap ||
                          (layout->indexed && fence_is_header(layout, next.line)) ||
                          !fence_last_row(layout, next.line, sample.rows < height, row);
        if (sample.complete)
            break;
        add_row(&sample, layout, row, above);
        bytes += next.line->text.length;
        at = next.at;
    }
    if (sample.rows == 1)
        add_row_above(trial, layout, &sample);
    return sample;
}

/*
 * No tiling has a first column of three different labels in sequence, so those are indices, unless
 * the board is square or as wide as expected with them. Two need a header, and marked ones nothing.
 */
static bool indices_hold(Trial *trial, const Layout *layout, const Sample *sample)
{
    size_t steps = MAX(sample->steps[0], sample->steps[1]);
    if (trial->guide->printing.is_indexed && steps + 1 == sample->rows)
        return true;
    if (2 * sample->marked > sample->rows)
        return steps || *trial->line->text.at == '['; /* R starts every row with "[1]" */
    Neighbour above = fence_above(layout, trial->lines, trial->at, trial->cells);
    bool headed = above.line && fence_is_header(layout, above.line);
    bool needed = trial->guide->width
                      ? layout->width + 1 == trial->guide->width
                      : !headed && sample->complete && layout->width + 1 == sample->rows;
    return steps + 1 == sample->rows && steps >= 2u - headed &&
           (!needed || layout->style == PACKED);
}

/* A third of a tiling's cells are doubled. A quarter will do, or an eighth if rows are many. */
static bool is_doubled(const Layout *layout, const Sample *sample)
{
    bool many = sample->full >= MIN(MAX(layout->width, 3), 4);
    return (many ? 8 : 4) * sample->across >= sample->full * layout->width;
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
static bool is_worth_sampling(Trial *trial, Layout *layout)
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

static bool is_like_a_board(const Guide *guide, const Layout *layout, const Sample *sample)
{
    bool doubled = is_doubled(layout, sample), has_width = layout->width == guide->width;
    bool needs_them = needs_doubles(layout, 2 * sample->unusual > sample->full);
    bool as_expected =
        has_width && (sample->full == guide->height || (sample->full > 1 && sample->across));
    /* A few rows like a tiling's are a board even if more rows of another width touch them. */
    bool is_outnumbered = 2 * sample->full < sample->rows && !(doubled && sample->down);
    bool is_stray_line = sample->full == 1 && (needs_them || (sample->rows > 1 && !has_width));
    /* No tile is as high as a board, so a column of commas or quotes parts cells. */
    bool packs_separators =
        layout->style != PUNCTUATED && sample->full > 1 && sample->rows_at_post == sample->full;
    return !is_outnumbered && !is_stray_line && !packs_separators &&
           (!needs_them || doubled || as_expected);
}

static void try_layout(Trial *trial, Layout layout)
{
    if (!is_worth_sampling(trial, &layout))
        return;
    Sample sample = take_sample(trial, &layout);
    if (!is_like_a_board(trial->guide, &layout, &sample) ||
        (layout.indexed && !indices_hold(trial, &layout, &sample)))
        return;
    trial->has_indices |= layout.indexed && sample.full > 1 && 2 * sample.full > sample.rows;
    uint64_t share =
        (uint64_t)3 * TILING_SHARE * sample.across / MAX(sample.full * layout.width, 1);
    if (sample.stacked)
        share = MIN(share, (uint64_t)3 * TILING_SHARE * sample.down / sample.stacked);
    uint64_t score = sample.full * (1 + MIN(share, TILING_SHARE));
    if (score <= trial->best_score)
        return;
    layout.counts_down = sample.steps[1] > sample.steps[0];
    *trial->best = (Inferred){layout, sample.rows, is_doubled(&layout, &sample)};
    trial->best_score = score;
    trial->settled = (!trial->guide->width || layout.width == trial->guide->width) &&
                     sample.full == sample.rows && sample.full > 1 && 4 * share >= 3 * TILING_SHARE;
}

/* The separator, if any, that stands equally often between all the words. */
static Spacing spacing_of(const Layout *layout, Span text, const Cells *words)
{
    if (words->count < 2)
        return (Spacing){0};
    const char *after_first = words->at[0].at + words->at[0].length;
    Span gap = {after_first, (size_t)(words->at[1].at - after_first)};
    for (unsigned class = layout->extra_separator ? CHAR_RARE : CHAR_FIELD; class <= CHAR_SPACE;
         class *= 2) {
        size_t found = find_classes(gap, 0, class), i = 2;
        if (found == gap.length)
            continue;
        char separator = gap.at[found];
        size_t between = separators_before(text, words, 1, separator);
        while (i < words->count && separators_before(text, words, i, separator) == between)
            i++;
        if (i == words->count)
            return (Spacing){separator, separators_before(text, words, 0, separator), between,
                             separators_before(text, words, i, separator)};
    }
    return (Spacing){0};
}

/* Fields of this pitch, counted from the margin, the row's end or its first cell, if they fit. */
static bool find_columns(Layout *layout, Span text, size_t pitch, Cells *cells)
{
    size_t indent = span_skip(text, 0, " "), end = span_trim_end(text).length;
    size_t fields = (end - indent + pitch - 1) / pitch;
    const ptrdiff_t offsets[] = {0, (ptrdiff_t)end - (ptrdiff_t)(fields * pitch),
                                 (ptrdiff_t)indent};
    for (size_t i = 0; i < LENGTH(offsets); i++) {
        Columns columns = {pitch, offsets[i], text.length};
        if (!cut_columns(columns, text, cells) ||
            !has_only_kinds(layout, cells, ~(unsigned)KIND_BLANK))
            continue;
        layout->columns = columns;
        layout->width = cells->count;
        return true;
    }
    return false;
}

/* A comma may be a label, but "2,", "2|" and "2][" are a label and its separator. */
static bool has_separator_attached(const Cells *words)
{
    for (size_t i = 0; i < MIN(words->count, 64); i++)
        if (words->at[i].length > 1 &&
            is_in(words->at[i].at[words->at[i].length - 1], CHAR_FIELD | CHAR_BAR | CHAR_OPENER))
            return true;
    return false;
}

/*
 * Where each cell has a frame of its own, as in "|a| |" and "[a][ ]", a blank one is a cell too. So
 * the frames give the width. False if the line has no such blank.
 */
static bool count_frames(Layout *layout, Span text, Cells *cells)
{
    Span inner = span_trim(text);
    bool has_bars = *inner.at == '|';
    char opener = has_bars ? '|' : '[', closer = has_bars ? '|' : ']';
    if (layout->style != PUNCTUATED || *inner.at != opener || inner.at[inner.length - 1] != closer)
        return false;
    size_t blanks = 0;
    for (size_t i = 0; i + 1 < inner.length; i++)
        blanks += inner.at[i] == opener && is_blank(inner.at[i + 1]) &&
                  inner.at[skip_classes(inner, i + 1, BLANKS)] == closer;
    if (!blanks || cells->count + blanks != span_count(inner, closer) - has_bars)
        return false;
    layout->width = cells->count + blanks;
    layout->spacing = (Spacing){.separator = closer, .before = has_bars, .between = 1, .after = 1};
    return true;
}

static void try_words(Trial *trial, Layout layout, Span text)
{
    Cells *cells = trial->cells;
    layout.width = cut_words(&layout, text, cells);
    layout.kinds = doubled_kinds(cells);
    if (!layout.width || !has_only_kinds(&layout, cells, PLAIN_KINDS | layout.kinds) ||
        (layout.style == BARE && has_separator_attached(cells)))
        return;
    if (!layout.extra_separator && count_frames(&layout, text, cells)) {
        try_layout(trial, layout);
        return;
    }
    if (!trial->guide->only_numbers)
        layout.spacing = spacing_of(&layout, text, cells);
    if (layout.extra_separator && layout.spacing.separator != layout.extra_separator)
        return;
    /* Columns that agree with the words are kept, for a later row with blank or touching cells. */
    size_t span = (size_t)(cells->at[layout.width - 1].at - cells->at->at);
    size_t pitch = layout.width > 1 ? (span + (layout.width - 1) / 2) / (layout.width - 1) : 0;
    Layout columned = layout;
    bool has_only_blanks = !layout.spacing.separator || layout.spacing.separator == ' ';
    layout.columns.length = has_only_blanks ? text.length : 0;
    if (pitch > 1 && !trial->guide->only_numbers && has_only_blanks &&
        find_columns(&columned, text, pitch, cells) && columned.width == layout.width &&
        !cells->touching)
        layout = columned;
    try_layout(trial, layout);
}

/* Rarer separators, which could be labels too. They count if they stand between all the cells. */
static void try_other_separator(Trial *trial, Layout layout, Span text)
{
    char tried[4] = "";
    for (size_t at = 0, count = 0; (at = find_classes(text, at, CHAR_RARE)) < text.length; at++)
        if (!is_one_of(text.at[at], tried) && count + 1 < sizeof tried) {
            layout.extra_separator = tried[count++] = text.at[at];
            try_words(trial, layout, text);
        }
}

static void try_touching_columns(Trial *trial, Layout layout, Span text)
{
    size_t plain = span_skip(text, 0, " 0123456789-X*#T");
    if (plain < text.length &&
        !(layout.hole && is_one_of(text.at[plain], label_text(layout.hole).text)))
        return;
    for (size_t pitch = 2; pitch <= MAX_PITCH && !trial->settled; pitch++)
        if (find_columns(&layout, text, pitch, trial->cells) && trial->cells->touching)
            try_layout(trial, layout);
}

static void try_packed(Trial *trial, Layout layout, Span text)
{
    Span inner = span_trim(text);
    if (span_count(inner, ' ') > 1 + inner.length / 16 || span_has(inner, '\t'))
        return;
    layout.spacing.before = (size_t)(inner.at - text.at);
    layout.spacing.after = text.length - layout.spacing.before - inner.length;
    layout.width = cut(&layout, trial->line->text, trial->cells);
    try_layout(trial, layout);
}

static bool has_separator(Span text)
{
    text = span_trim(text);
    return find_classes(text, 0, SEPARATORS) < text.length;
}

static void try_packed_if_unparted(Trial *trial, Layout layout, Span text)
{
    if (!has_separator(text))
        try_packed(trial, layout, text);
}

/* Labels that run through the ASCII table include separators, and a hole may be a blank. */
static void try_packed_as_last_resort(Trial *trial, Layout layout, Span text)
{
    if (has_separator(text) && !(trial->best_score && trial->best->rows > 1))
        try_packed(trial, layout, text);
}

/* Indices count, so the line's must be next to that of a line nearby. R starts all with "[1]". */
static bool may_have_index(Lines *lines, size_t at, bool has_two_rows)
{
    enum { REACH = 4 }; /* lines, since rules and spacers may lie between two rows */
    Span text = lines_peek(lines, at)->text;
    Index index = index_of(text);
    const Line *near;
    for (size_t i = at - MIN(at, 1);
         index.length && i <= at + REACH && (near = lines_peek(lines, i)); i++) {
        Index other = index_of(near->text);
        /* Of two rows, the first may follow a prompt. */
        if (i < at && index.marked && !other.marked && has_two_rows)
            other = index_after_prompt(near->text);
        if (*text.at == '[' || (other.length && (index_follows(index.value, other.value, false) ||
                                                 index_follows(other.value, index.value, false))))
            return true;
    }
    return false;
}

bool infer_layout(Lines *lines, size_t at, const Guide *guide, Cells cells[2], Inferred *best)
{
    /* Of two that score the same, the earlier wins. */
    static const struct {
        void (*try)(Trial *trial, Layout layout, Span text);
        Style style;
        char frame;
    } candidates[] = {
        {try_packed_if_unparted, PACKED, '|'},
        {try_packed_if_unparted, PACKED, 0},
        {try_touching_columns, BARE, 0},
        {try_words, PUNCTUATED, '*'},
        {try_words, PUNCTUATED, 0},
        {try_words, BARE, 0},
        {try_other_separator, PUNCTUATED, 0},
        {try_packed_as_last_resort, PACKED, '|'},
        {try_packed_as_last_resort, PACKED, 0},
    };
    Trial trial = {lines, at, lines_peek(lines, at), guide, cells, best, .best_score = 0};
    Span line = trial.line->text;
    /* A line that has other text is wrong already, and any layout may then say how wrong. */
    if (guide->only_numbers && has_only_numbers(line)) {
        try_words(&trial, (Layout){.style = BARE}, line);
        return trial.best_score;
    }
    /* A line that may have an index is read with it first. The cells have no say in that choice. */
    size_t readings = may_have_index(lines, at, guide->height == 2) ? 2 : 1;
    Layout layout = {.hole = guide->hole_word}; /* clearing it costs more than a short line does */
    for (size_t i = 0; i < LENGTH(candidates); i++) {
        layout.style = candidates[i].style;
        layout.frame = candidates[i].frame;
        if ((layout.frame && !span_has(line, layout.frame)) ||
            (guide->printing.packing && guide->printing.packing != packing_of(layout.style)))
            continue;
        for (size_t reading = readings; reading-- > trial.has_indices && !trial.settled;) {
            layout.indexed = reading;
            Span text = cut_margins(&layout, line, &cells->index);
            if (!layout.frame || text.length + cells->index.length < line.length)
                candidates[i].try(&trial, layout, text);
        }
    }
    return trial.best_score;
}

/* It is packed if any two cells touch, and else spaced as the closest two are. */
Layout infer_sparse_layout(const Span *rows, size_t count, Cells *cells)
{
    Layout layout = {.is_sparse = true, .spacing = {' ', SIZE_MAX, SIZE_MAX, SIZE_MAX}};
    Spacing *tightest = &layout.spacing;
    for (const Span *row = rows; row < rows + count && layout.style != PACKED; row++) {
        for (size_t i = 1; i < row->length; i++)
            if (!is_in(row->at[i - 1], BETWEEN_CELLS) && !is_in(row->at[i], BETWEEN_CELLS))
                layout.style = PACKED;
        for (size_t i = 0, words = cut_words(&layout, *row, cells); i + 1 < words; i++) {
            Cells pair = {cells->at + i, .count = 2};
            Span text = {pair.at[0].at, (size_t)(pair.at[1].at - pair.at[0].at)};
            Spacing spacing = spacing_of(&layout, text, &pair);
            if (spacing.separator && spacing.between < tightest->between)
                *tightest = (Spacing){spacing.separator, SIZE_MAX, spacing.between, SIZE_MAX};
        }
    }
    tightest->between = tightest->between == SIZE_MAX ? 1 : tightest->between;
    for (const Span *row = rows; row < rows + count; row++) {
        size_t indent = layout.style == PACKED ? skip_classes(*row, 0, BLANKS | CHAR_FIELD)
                        : cut_words(&layout, *row, cells)
                            ? separators_before(*row, cells, 0, tightest->separator)
                            : SIZE_MAX;
        tightest->before = MIN(tightest->before, indent);
    }
    return layout;
}
