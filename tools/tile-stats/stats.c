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

typedef struct {
    uint64_t *value;
    size_t words;
    uint64_t *boxes, *boxes_above, *pairs;
    uint64_t *crossed; /* the lines left of each column that some piece crosses */
} Tally;

static uint64_t count(const Tally *tally, const uint64_t *plane)
{
    return kernel()->count_bits(plane, tally->words);
}

static void count_piece(void *context, const Piece *piece)
{
    (void)piece;
    ++*(uint64_t *)context;
}

/* Two tiles whose boxes overlap by half have six cells in all, so they make a block. */
static void count_blocks(Tally *tally, const Row *row)
{
    uint64_t *boxes = tally->boxes_above, *above = tally->boxes, *pairs = tally->pairs;
    size_t words = tally->words;
    const Row copy = *row; /* which the stores cannot alias */
    for (size_t w = 0; w < words; w++)
        boxes[w] = row_boxes(&copy, w);
    for (size_t w = 0; w < words; w++)
        pairs[w] = boxes[w] & word_to_right(boxes + w);
    tally->value[BLOCKS] += count(tally, pairs);
    for (size_t w = 0; w < words; w++)
        pairs[w] = boxes[w] & above[w];
    tally->value[BLOCKS] += count(tally, pairs);
    tally->boxes = boxes;
    tally->boxes_above = above;
}

static void count_seams(Tally *tally, const Row *row)
{
    const uint64_t *left = row->left, *up = row->up;
    uint64_t *crossed = tally->crossed, crossings = 0;
    for (size_t w = 0, words = tally->words; w < words; w++) {
        crossed[w] |= left[w];
        crossings |= up[w];
    }
    tally->value[SEAMS] += row->index && !crossings;
}

static void add_row(Tally *tally, const Row *row)
{
    static const Field by_shape[SHAPES] = {
        [SHAPE_NW] = NW, [SHAPE_NE] = NE, [SHAPE_SW] = SW, [SHAPE_SE] = SE};
    uint64_t *value = tally->value;
    for (Shape shape = 0; shape < SHAPES; shape++)
        value[by_shape[shape]] += count(tally, row->tile[shape]);
    if (!row->full)
        value[UNCOVERED] += row->cols - count(tally, row->covered) - count(tally, row->hole);
    count_blocks(tally, row);
    count_seams(tally, row);
    value[RECURSIVE] = value[RECURSIVE] && recursion_allows(row);
}

void stats_of_board(Reader *reader, uint64_t value[FIELDS])
{
    const Board *board = reader_board(reader);
    size_t words = words_for((size_t)board->size.cols);
    uint64_t *planes = allocate(4 * (words + 1), sizeof *planes);
    Tally tally = {value,
                   words,
                   planes,
                   planes + words + 1,
                   planes + 2 * (words + 1),
                   planes + 3 * (words + 1)};
    Pieces pieces = {.report = count_piece, .context = &value[BAD_PIECES]};
    memset(value, 0, FIELDS * sizeof *value);
    value[RECURSIVE] = true;
    for (const Row *row; (row = reader_next_row(reader));) {
        add_row(&tally, row);
        pieces_add_row(&pieces, row);
    }
    pieces_finish(&pieces);

    value[ROWS] = board->size.rows;
    value[COLS] = board->size.cols;
    value[HOLES] = reader_findings(reader)->holes.count;
    value[TILES] = value[NW] + value[NE] + value[SW] + value[SE];
    value[SEAMS] += board->size.cols - 1 - count(&tally, tally.crossed);
    value[RECURSIVE] &= recursion_fits(board, value[HOLES]) && !reader_faults(reader)->count;
    Cell hole = {CELL_ARGS(reader_findings(reader)->holes.cell, reader_options(reader)->base)};
    value[BOARD] = reader_number(reader);
    value[HOLE_ROW] = value[HOLES] == 1 ? hole.row : NO_VALUE;
    value[HOLE_COL] = value[HOLES] == 1 ? hole.col : NO_VALUE;
    free(planes);
}
