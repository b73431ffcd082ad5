#include "stats.h"

#include <stdlib.h>

#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/pieces.h"
#include "tile/recursion.h"

const char *const field_names[FIELDS] = {
    "rows", "cols",   "holes", "uncovered", "tiles", "bad_pieces", "nw",       "ne",       "sw",
    "se",   "blocks", "seams", "recursive", "file",  "board",      "hole_row", "hole_col",
};

/* What is carried from one row to the next. */
typedef struct {
    uint64_t *value;
    uint64_t (*count_bits)(const uint64_t *plane, size_t words);
    size_t words;
    uint64_t *boxes, *boxes_above, *pairs;
    uint64_t *crossed; /* the lines left of each column that some piece crosses */
} Counter;

static uint64_t count(const Counter *counter, const uint64_t *plane)
{
    return counter->count_bits(plane, counter->words);
}

static void count_piece(void *context, const Piece *piece)
{
    (void)piece;
    ++*(uint64_t *)context;
}

/* Two tiles whose boxes overlap by half have six cells in all, so they make a block. */
static void count_blocks(Counter *counter, const Row *row)
{
    uint64_t *boxes = counter->boxes_above, *above = counter->boxes, *pairs = counter->pairs;
    size_t words = counter->words;
    const Row copy = *row; /* which the stores cannot alias */
    for (size_t w = 0; w < words; w++)
        boxes[w] = row_boxes(&copy, w);
    for (size_t w = 0; w < words; w++)
        pairs[w] = boxes[w] & word_to_right(boxes + w);
    counter->value[BLOCKS] += count(counter, pairs);
    for (size_t w = 0; w < words; w++)
        pairs[w] = boxes[w] & above[w];
    counter->value[BLOCKS] += count(counter, pairs);
    counter->boxes = boxes;
    counter->boxes_above = above;
}

static void count_seams(Counter *counter, const Row *row)
{
    const uint64_t *left = row->left, *up = row->up;
    uint64_t *crossed = counter->crossed, crossings = 0;
    for (size_t w = 0, words = counter->words; w < words; w++) {
        crossed[w] |= left[w];
        crossings |= up[w];
    }
    counter->value[SEAMS] += row->index && !crossings;
}

static void add_row(Counter *counter, const Row *row)
{
    static const Field by_shape[SHAPES] = {
        [SHAPE_NW] = NW, [SHAPE_NE] = NE, [SHAPE_SW] = SW, [SHAPE_SE] = SE};
    uint64_t *value = counter->value;
    for (Shape shape = 0; shape < SHAPES; shape++)
        value[by_shape[shape]] += count(counter, row->tile[shape]);
    if (!row->full)
        value[UNCOVERED] += row->cols - count(counter, row->covered) - count(counter, row->hole);
    count_blocks(counter, row);
    count_seams(counter, row);
    value[RECURSIVE] = value[RECURSIVE] && recursion_allows(row);
}

void stats_of_board(Reader *reader, uint64_t value[FIELDS])
{
    const Board *board = reader_board(reader);
    size_t words = words_for((size_t)board->size.cols);
    uint64_t *planes = allocate(4 * (words + 1), sizeof *planes);
    Counter counter = {.value = value,
                       .count_bits = kernel()->count_bits,
                       .words = words,
                       .boxes = planes,
                       .boxes_above = planes + words + 1,
                       .pairs = planes + 2 * (words + 1),
                       .crossed = planes + 3 * (words + 1)};
    Pieces pieces = {.report = count_piece, .context = &value[BAD_PIECES]};
    memset(value, 0, FIELDS * sizeof *value);
    value[RECURSIVE] = true;
    for (const Row *row; (row = reader_next_row(reader));) {
        add_row(&counter, row);
        pieces_add_row(&pieces, row);
    }
    pieces_finish(&pieces);

    value[ROWS] = board->size.rows;
    value[COLS] = board->size.cols;
    value[HOLES] = reader_findings(reader)->holes.count;
    value[TILES] = value[NW] + value[NE] + value[SW] + value[SE];
    value[SEAMS] += board->size.cols - 1 - count(&counter, counter.crossed);
    value[RECURSIVE] &= recursion_fits(board, value[HOLES]) && !reader_faults(reader)->count;
    Cell hole = {CELL_ARGS(reader_findings(reader)->holes.cell, reader_options(reader)->base)};
    value[BOARD] = reader_number(reader);
    value[HOLE_ROW] = value[HOLES] == 1 ? hole.row : NO_VALUE;
    value[HOLE_COL] = value[HOLES] == 1 ? hole.col : NO_VALUE;
    free(planes);
}
