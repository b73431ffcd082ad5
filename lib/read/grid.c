#include "grid.h"

#include <stdlib.h>

#include "base/label.h"
#include "base/memory.h"
#include "core/kernel.h"
#include "layout/finder.h"
#include "marks.h"

enum {
    FIRST_CELLS = 1 << 16, /* read before any is handed out, so that a small board is seen whole */
    KEPT_ROWS = 4,         /* whose labels a Sweep still uses */
};

typedef struct {
    Source source;
    Finder finder;
    Marks marks;
    Hints *hints;
    GridRow *oldest, *next, *unsearched, *newest; /* a list; `next` is the next to hand out */
    bool ended;
} Grid;

static GridRow *new_row(size_t cols)
{
    size_t words = words_for(cols) + 1, capacity = 0;
    size_t numbers = 3 * words + 1 + 64 * words + FINDER_SLACK;
    GridRow *row = allocate(1, sizeof *row);
    uint64_t *block = reserve(NULL, &capacity, numbers, sizeof *block);
    *row = (GridRow){.tileable = block, .left = block + words, .up = block + 2 * words};
    row->labels = block + 3 * words + 1;
    memset(block, 0, (3 * words + 1) * sizeof *block);
    memset(row->labels + cols, 0, (64 * words - cols) * sizeof *block);
    return row;
}

static void free_row(GridRow *row)
{
    free(row->tileable);
    free(row);
}

static void drop_oldest(Grid *grid)
{
    GridRow *row = grid->oldest;
    grid->oldest = row->next;
    free_row(row);
}

static void join_cells(const Grid *grid, GridRow *row, const GridRow *above)
{
    size_t cols = grid->marks.cols, words = words_for(cols);
    for (size_t w = 0; w < words; w++)
        row->tileable[w] = word_mask(cols, w);
    for (size_t col = 0; col < cols && !grid->finder.digits_only; col++)
        if (!row->labels[col] || label_is_never_a_tile(row->labels[col]))
            clear_bit(row->tileable, col);
    kernel()->equal_labels(row->left, row->labels, row->labels - 1, cols);
    if (above)
        kernel()->equal_labels(row->up, row->labels, above->labels, cols);
    for (size_t w = 0; w < words; w++) {
        row->left[w] &= row->tileable[w];
        row->up[w] &= row->tileable[w];
    }
}

static void read_row(Grid *grid)
{
    size_t cols = grid->marks.cols;
    GridRow *row = new_row(cols);
    row->count = finder_row(&grid->finder, row->labels);
    if (!row->count) {
        free_row(row);
        grid->ended = true;
        return;
    }
    row->index = grid->finder.rows - 1;
    row->line = grid->finder.line;
    for (size_t col = row->count; col < cols; col++)
        row->labels[col] = 0;
    join_cells(grid, row, grid->newest);
    *(grid->newest ? &grid->newest->next : &grid->oldest) = row;
    grid->newest = row;
    if (!grid->next)
        grid->next = row;
}

/* A picture of the board before tiling has one label everywhere but at the hole. */
static bool looks_untouched(const Grid *grid)
{
    size_t changes = 0, cells = 0;
    Label previous = grid->oldest->labels[0];
    for (const GridRow *row = grid->oldest; row && changes <= 2; row = row->next)
        for (size_t col = 0; col < grid->marks.cols; col++, cells++) {
            changes += row->labels[col] != previous;
            previous = row->labels[col];
        }
    return changes <= 2 && cells > 4 && grid->oldest->next;
}

static void forget_board(Grid *grid)
{
    while (grid->oldest)
        drop_oldest(grid);
    grid->next = grid->newest = NULL;
    labelset_free(&grid->marks.seen);
}

static bool next_board(Source *source)
{
    Grid *grid = (Grid *)source;
    if (!finder_board(&grid->finder))
        return false;
    forget_board(grid);
    size_t cols = grid->finder.layout.width;
    source->board = (Board){.size.cols = cols, .line = grid->finder.line};
    grid->marks = (Marks){.wanted = grid->finder.wanted, .cols = cols};
    grid->ended = false;
    do
        read_row(grid);
    while (!grid->ended && (grid->finder.rows < 2 || grid->finder.rows * cols <= FIRST_CELLS));
    grid->unsearched = grid->oldest;
    if (grid->oldest && !grid->finder.wanted->last && looks_untouched(grid))
        grid->hints->advice = "if this is a picture of the board before tiling, use --last";
    return !source->input->error.status;
}

/* Cells with the hole's mark are holes where one belongs, and uncovered elsewhere. */
static void apply_marks(const Grid *grid, const GridRow *from, Row *row)
{
    const Marks *marks = &grid->marks;
    for (size_t col = 0; col < row->cols; col++) {
        Label label = from->labels[col];
        if (label != '#' && (label != marks->mark || !label))
            continue;
        Cell cell = {from->index, col};
        clear_bit(row->covered, col);
        clear_bit(row->left, col);
        clear_bit(row->up, col);
        if (label == '#' || cell_equal(cell, marks->hole) || wanted_has_hole(marks->wanted, cell))
            set_bit(row->hole, col);
        row->full = false;
    }
}

static void fill_row(Grid *grid, const GridRow *from, Row *row)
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
    if (!row->full || (mark && kernel()->has_label(from->labels, mark, row->cols)))
        apply_marks(grid, from, row);
    row->labels = from->labels;
    row->line = from->line;
    row->ragged = from->count != row->cols;
    if (row->ragged)
        faults_add(grid->source.faults, FAULT_RAGGED, (Cell){from->index, 0}, from->line,
                   "the row has %zu cell%s, and the board is %zu wide", from->count,
                   plural(from->count), row->cols);
}

static bool next_row(Source *source, Row *row, const Row *above)
{
    (void)above;
    Grid *grid = (Grid *)source;
    GridRow *from = grid->next;
    if (!from)
        return false;
    if (!from->next && !grid->ended)
        read_row(grid);
    if (from == grid->unsearched && !grid->marks.mark) {
        grid->unsearched = grid->ended ? NULL : grid->newest;
        marks_search(&grid->marks, from, grid->unsearched);
        grid->hints->hole_mark = grid->marks.mark;
    }
    fill_row(grid, from, row);
    grid->next = from->next;
    if (grid->oldest->index + KEPT_ROWS <= from->index)
        drop_oldest(grid);
    return !source->input->error.status;
}

static void close_grid(Source *source)
{
    Grid *grid = (Grid *)source;
    forget_board(grid);
    finder_free(&grid->finder);
    free(grid);
}

Source *grid_source(Input *input, Faults *faults, const ReadOptions *wanted, Hints *hints)
{
    Grid *grid = allocate(1, sizeof *grid);
    grid->source = (Source){next_board, next_row, close_grid, .input = input, .faults = faults};
    grid->hints = hints;
    finder_start(&grid->finder, input, wanted, hints);
    return &grid->source;
}
