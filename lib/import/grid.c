#include "grid.h"

#include <stdlib.h>

#include "census.h"
#include "layout/bare.h"
#include "layout/kind.h"
#include "layout/scanner.h"
#include "listed.h"
#include "lookalike.h"
#include "marks.h"
#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/tiling.h"

enum {
    FIRST_CELLS = 1 << 16, /* read before any is handed out, so that a small board is seen whole */
    HIGHEST_SQUARE = 1 << 14,       /* of MAX_HELD cells */
    KEPT_ROWS = 4,                  /* whose labels a Sweep still uses */
    REMEMBERED_CELLS = 4096 * 4096, /* past these, only labels that are numbers are remembered */
};

typedef struct {
    Source source;
    Guide guide;
    Scanner scanner;
    Marks marks;
    Census census;
    Findings *findings;
    GridRow *oldest, *next, *newest; /* a list; `next` is the next to hand out */
    GridRow *spare;
    uint64_t counted; /* rows that are in the census */
    bool ended, concluded;
} Grid;

/* Takes the spare row if there is one, since narrow rows cost less to read than to allocate. */
static GridRow *new_row(Grid *grid)
{
    size_t cols = grid->marks.cols, words = words_for(cols) + 1, planes = 4 * words + 1;
    GridRow *row = grid->spare;
    if (!row)
        row = allocate(1, sizeof *row + (planes + cols + label_slack(cols)) * sizeof(uint64_t));
    grid->spare = NULL;
    uint64_t *block = memset(row->block, 0, planes * sizeof *block);
    *row = (GridRow){.tileable = block,
                     .joinable = block + words,
                     .left = block + 2 * words,
                     .up = block + 3 * words,
                     .labels = block + planes};
    return row;
}

static void drop_oldest(Grid *grid)
{
    free(grid->spare);
    grid->spare = grid->oldest;
    grid->oldest = grid->oldest->next;
}

/* Keeps only the joins between two cells that are both in `here` or `above`, which may be NULL. */
static void keep_joins(uint64_t *left, uint64_t *up, const uint64_t *here, const uint64_t *above,
                       size_t words)
{
    for (size_t w = 0; w < words; w++) {
        left[w] &= here[w] & (here[w] << 1 | (w ? here[w - 1] >> 63 : 0));
        up[w] &= here[w] & (above ? above[w] : 0);
    }
}

static void join_cells(const Grid *grid, GridRow *row, const CellRow *cells)
{
    const Marks *marks = &grid->marks;
    const GridRow *above = grid->newest;
    size_t cols = marks->cols, words = words_for(cols);
    for (size_t w = 0; w < words; w++)
        row->tileable[w] = word_mask(cols, w);
    if (!cells->no_marks || marks->options->hole_mark || marks->options->empty_mark)
        marks_clear_untileable(marks, row->labels, row->tileable);
    memcpy(row->joinable, row->tileable, words * sizeof *row->joinable);
    for (size_t col = 0; marks->drawn && col < cols; col++) {
        if (row->labels[col] == DRAWN_BAD)
            clear_bit(row->joinable, col);
        row->left[col / 64] |= (uint64_t)(cells->joins && cells->joins[col] & JOINED_LEFT)
                               << col % 64;
        row->up[col / 64] |= (uint64_t)(cells->joins && cells->joins[col] & JOINED_UP) << col % 64;
    }
    if (!cells->joins)
        kernel()->equal_labels(row->left, row->labels, row->labels - 1, cols);
    if (!cells->joins && above)
        kernel()->equal_labels(row->up, row->labels, above->labels, cols);
    keep_joins(row->left, row->up, row->joinable, above ? above->joinable : NULL, words);
}

/* Once the first rows have shown a list of tiles, all that matters is where it ends. */
static void skim_list(Grid *grid)
{
    int64_t numbers[MOST_BARE];
    size_t count = grid->marks.cols + grid->findings->labels.is_indexed;
    while (bare_take_line(&grid->scanner.lines, numbers, count))
        continue;
}

static void read_row(Grid *grid)
{
    size_t cols = grid->marks.cols;
    if (grid->findings->labels.listed)
        skim_list(grid);
    GridRow *row = new_row(grid);
    CellRow cells = {.labels = row->labels};
    grid->ended = !scanner_next_row(&grid->scanner, &cells);
    if (grid->ended) {
        free(row);
        return;
    }
    row->index = grid->newest ? grid->newest->index + 1 : 0;
    row->line = cells.line;
    row->name = cells.name;
    grid->findings->last_line = grid->scanner.lines.taken_to;
    row->count = cells.count;
    for (size_t col = row->count; col < cols; col++)
        row->labels[col] = 0;
    grid->findings->labels.has_walls = cells.joins;
    join_cells(grid, row, &cells);
    *(grid->newest ? &grid->newest->next : &grid->oldest) = row;
    grid->newest = row;
    if (!grid->next)
        grid->next = row;
}

/* Every piece has such a cell, and a tile has only one. */
static uint64_t piece_starts(const GridRow *row, size_t w)
{
    uint64_t hangs_from_right = word_to_right(row->left + w) & word_to_right(row->up + w);
    return ~(row->left[w] | row->up[w] | hangs_from_right);
}

/*
 * In a stream each piece counts as a tile, which is quicker. One that is none is a fault anyway,
 * unless it will be split.
 */
static void count_labels(Grid *grid, const GridRow *row, bool is_streaming)
{
    size_t cols = grid->marks.cols;
    bool each_cell = !is_streaming || grid->marks.options->split;
    grid->census.cells.numbers_only = !each_cell && row->index * cols > REMEMBERED_CELLS;
    for (size_t w = 0, col; w < words_for(cols); w++) {
        uint64_t counted = word_mask(cols, w) & (each_cell ? UINT64_MAX : piece_starts(row, w));
        census_add(&grid->census, row->labels + 64 * w, counted & row->joinable[w],
                   each_cell ? 1 : 3, (Cell){row->index, 64 * w}, row->line);
        FOR_EACH_BIT (col, counted & ~row->joinable[w], w)
            if (row->labels[col])
                labelset_add(&grid->census.cells, row->labels[col], 1);
    }
    grid->counted = row->index + 1;
}

/* Returns the label that was never filled, if the user has not said what marks such cells. */
static Suspect conclude(Grid *grid)
{
    const Marks *marks = &grid->marks;
    Meanings *labels = &grid->findings->labels;
    grid->concluded = true;
    labels->hole = marks->mark;
    Suspect unfilled = census_conclude(&grid->census, marks_is_tileable(marks, marks->mark),
                                       marks->options->known, labels);
    if (!marks->options->empty_mark)
        return unfilled;
    labels->unfilled = 0;
    labels->zero_is_tile = false;
    return (Suspect){0};
}

static void forget_board(Grid *grid)
{
    while (grid->oldest)
        drop_oldest(grid);
    free(grid->spare);
    grid->next = grid->newest = grid->spare = NULL;
    labelset_free(&grid->census.cells);
    grid->census = (Census){0};
    grid->ended = grid->concluded = false;
    grid->counted = 0;
}

/* A board that will be split is read whole, if it is no higher than a square that can be held. */
static bool is_enough_at_first(const Grid *grid)
{
    uint64_t rows = grid->newest->index, cols = grid->marks.cols;
    if (grid->marks.options->split)
        return rows > HIGHEST_SQUARE || rows * cols >= MAX_HELD;
    return rows * MAX(cols, 16) >= FIRST_CELLS;
}

static void read_first_rows(Grid *grid)
{
    const ReadOptions *options = grid->marks.options;
    do
        read_row(grid);
    while (!grid->ended && !is_enough_at_first(grid));
    const GridRow *end = grid->ended ? NULL : grid->newest;
    for (const GridRow *row = grid->oldest; row != end; row = row->next)
        count_labels(grid, row, false);
    for (const GridRow *row = grid->oldest; row != end && !options->hole_mark; row = row->next)
        marks_search(&grid->marks, row, &grid->census.cells, true);
    if (grid->ended)
        conclude(grid);
}

static bool next_board(Source *source)
{
    Grid *grid = (Grid *)source;
    const ReadOptions *options = grid->marks.options;
    guide_follow(&grid->guide, options);
    uint64_t end_of_last = grid->findings->last_line;
    size_t cols = scanner_next_board(&grid->scanner);
    const Line *first = cols ? lines_peek(&grid->scanner.lines, 0) : NULL;
    if (!first)
        return false;
    if (cols > MAX_COLS)
        return fail(&source->input->error, first->number,
                    "the row has more than the limit of 2^24 columns");
    forget_board(grid);
    source->board = (Board){.size.cols = cols, .line = first->number};
    grid->marks = (Marks){.options = options,
                          .cols = cols,
                          .drawn = grid->scanner.from != FROM_GRID,
                          .mark = options->hole_mark};
    grid->findings->labels =
        (Meanings){.from = grid->scanner.from,
                   .packing = packing_of(grid->scanner.block.layout.style),
                   .is_indexed = grid->scanner.block.layout.indexed,
                   .is_doubled = grid->marks.drawn || grid->scanner.block.is_doubled};
    grid->findings->follows_board = end_of_last && end_of_last + 1 == first->number;
    Brackets brackets = {.depth = first->depth, .were_round = first->was_tuple};
    read_first_rows(grid);
    /* A board of no rows would have no faults, and would be found again and again. */
    if (!grid->oldest)
        return !source->input->error.status &&
               fail(&source->input->error, source->board.line, "the board here has no rows");
    grid->findings->labels.listed =
        lookalike_list(&grid->marks, grid->oldest, (Size){grid->newest->index + 1, cols}, brackets);
    return !source->input->error.status;
}

/* Cells with a mark are holes where one belongs, and uncovered elsewhere. */
static void apply_marks(const Grid *grid, const GridRow *from, Row *row)
{
    Label unfilled = grid->findings->labels.unfilled;
    for (size_t col = 0; col < row->cols; col++) {
        Label label = from->labels[col];
        if (bit(from->tileable, col) && label != grid->marks.mark && label != unfilled)
            continue;
        clear_bit(row->covered, col);
        if (marks_is_hole(&grid->marks, label, (Cell){from->index, col}))
            set_bit(row->hole, col);
        row->full = false;
    }
}

static void fill_row(Grid *grid, const GridRow *from, Row *row, const Row *above)
{
    row->full = true;
    for (size_t w = 0; w < row->words; w++) {
        row->hole[w] = 0;
        row->covered[w] = from->tileable[w];
        row->left[w] = from->left[w];
        row->up[w] = from->up[w];
        row->full &= row->covered[w] == word_mask(row->cols, w);
    }
    Label mark = grid->marks.mark;
    if (!row->full || grid->findings->labels.unfilled ||
        (mark && kernel()->has_label(from->labels, mark, row->cols)))
        apply_marks(grid, from, row);
    keep_joins(row->left, row->up, row->covered, from->index ? above->covered : NULL, row->words);
    row->labels = from->labels;
    row->line = from->line;
    row->ragged = from->count != row->cols;
    if (row->ragged)
        faults_add(grid->source.faults, FAULT_RAGGED, (Cell){from->index, 0}, from->line,
                   "the row has %zu cell%s, and the board is %zu wide", from->count,
                   plural(from->count), row->cols);
}

/*
 * The rows of a large board have gone by as tiles, so this is the fault that they would
 * have shown.
 */
static void report_unfilled(Grid *grid)
{
    Suspect unfilled = conclude(grid);
    if (unfilled.label)
        faults_add(grid->source.faults, FAULT_UNCOVERED, unfilled.cell, unfilled.line,
                   "this cell and others are uncovered: \"%s\" %s", label_text(unfilled.label).text,
                   grid->findings->labels.why);
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    Grid *grid = (Grid *)source;
    GridRow *from = grid->next;
    if (!from && !grid->concluded)
        report_unfilled(grid);
    if (!from)
        return false;
    if (!from->next && !grid->ended)
        read_row(grid);
    if (from->index == grid->counted) {
        if (!grid->marks.mark)
            marks_search(&grid->marks, from, &grid->census.cells, false);
        count_labels(grid, from, true);
    }
    grid->findings->labels.hole = grid->marks.mark;
    fill_row(grid, from, row, above);
    grid->next = from->next;
    if (grid->oldest->index + KEPT_ROWS <= from->index)
        drop_oldest(grid);
    return !source->input->error.status;
}

static void close_grid(Source *source)
{
    Grid *grid = (Grid *)source;
    forget_board(grid);
    scanner_free(&grid->scanner);
    free(grid);
}

static const char *advise_on_list(Span line)
{
    return listed_advice(listed_format(line, &(ListedTile){0}));
}

Source *grid_source(Input *input, Faults *faults, const ReadOptions *options, Findings *findings)
{
    Grid *grid = allocate(1, sizeof *grid);
    grid->source = (Source){.next_board = next_board,
                            .next_row = next_row,
                            .close = close_grid,
                            .input = input,
                            .faults = faults};
    grid->findings = findings;
    grid->marks.options = options;
    Label hole = options->hole_mark ? options->hole_mark : options->printing.hole;
    grid->guide = (Guide){.from = options->from == FROM_REGION ? FROM_AUTO : options->from,
                          .printing = options->printing,
                          .hole_word = is_word(hole) ? hole : 0,
                          .has_marks = options->hole_mark || options->empty_mark,
                          .only_numbers = options->only_numbers,
                          .on_one_line = options->on_one_line,
                          .fold = options->fold,
                          .advise = advise_on_list};
    scanner_start(&grid->scanner, input, &grid->guide, &findings->hints);
    if (!grid->guide.from)
        grid->scanner.lines.stops_at = tiling_is_header;
    return &grid->source;
}
