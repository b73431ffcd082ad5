#include "infer.h"

#include "kind.h"
#include "prompt.h"
#include "tile/base/memory.h"

enum { MAX_PITCH = 12 };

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
            return (Spacing){.separator = separator,
                             .before = separators_before(text, words, 0, separator),
                             .between = between,
                             .after = separators_before(text, words, i, separator)};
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

bool infer_layout(Lines *lines, size_t at, const Guide *guide, Cells cells[2], Inferred *best)
{
    Trial trial = {.lines = lines,
                   .at = at,
                   .line = lines_peek(lines, at),
                   .guide = guide,
                   .cells = cells,
                   .best = best,
                   .best_score = 0};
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
                *tightest = (Spacing){.separator = spacing.separator,
                                      .before = SIZE_MAX,
                                      .between = spacing.between,
                                      .after = SIZE_MAX};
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
