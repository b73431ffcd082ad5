/*
 * The geometry that every tool shares.
 *
 * A tile lies in a 2x2 box and leaves one of the box's cells out. The box's cells are numbered
 *
 *     0 1
 *     2 3
 *
 * and a Shape is the number of the one left out. It is named after the opposite cell, the bend of
 * the L. A tile's place is that of its box's top left cell.
 */
#ifndef BOARD_H
#define BOARD_H

#include <inttypes.h>
#include <stdbool.h>

#define MAX_COLS ((uint64_t)1 << 24)
#define MAX_SIDE ((uint64_t)1 << 62)
#define MAX_HELD ((uint64_t)1 << 28) /* cells of a board that is held whole */

typedef enum { SHAPE_SE, SHAPE_SW, SHAPE_NE, SHAPE_NW, SHAPES } Shape;

typedef struct {
    uint64_t row, col;
} Cell;

typedef struct {
    uint64_t rows, cols;
} Size;

typedef struct {
    Cell at;
    Size size;
} Window;

/* printf formats and arguments. `base` is the number that users give the first row and column. */
#define CELL_FORMAT "%" PRIu64 ",%" PRIu64
#define CELL_ARGS(cell, base) (cell).row + (base), (cell).col + (base)
#define SIZE_FORMAT "%" PRIu64 "x%" PRIu64
#define SIZE_ARGS(size) (size).rows, (size).cols

/* What is known of a board before its rows are read. */
typedef struct {
    Size size; /* rows is 0 until the end of a board that has no header */
    bool is_window;
    Cell at;    /* of a window; else 0,0 */
    Size whole; /* the board that a window is cut from */
    uint64_t line;
    bool is_literal; /* as in tiling(5), # is a hole and . uncovered: nothing is inferred */
    bool cut_short;  /* set on reaching the end: the header promised more rows */
} Board;

static inline Size whole_size(const Board *board)
{
    return board->is_window ? board->whole : board->size;
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

/* Reading order: by rows, then by columns. */
static inline bool cell_before(Cell a, Cell b)
{
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

static inline bool size_equal(Size a, Size b)
{
    return a.rows == b.rows && a.cols == b.cols;
}

static inline bool size_has(Size size, Cell cell)
{
    return cell.row < size.rows && cell.col < size.cols;
}

static inline bool size_can_be_held(Size size)
{
    return size.cols <= MAX_COLS && size.rows <= MAX_HELD / size.cols;
}

/* The cell's place if `origin` is 0,0. Above or left of that it wraps, so size_has() rejects it. */
static inline Cell cell_from(Cell origin, Cell cell)
{
    return (Cell){cell.row - origin.row, cell.col - origin.col};
}

static inline bool window_has(Window window, Cell cell)
{
    return size_has(window.size, cell_from(window.at, cell));
}

static inline bool window_fits(Window window, Size whole)
{
    return size_has(whole, window.at) && window.size.rows <= whole.rows - window.at.row &&
           window.size.cols <= whole.cols - window.at.col;
}

/* Cell number `part` of the box at `box`. */
static inline Cell box_cell(Cell box, unsigned part)
{
    return (Cell){box.row + part / 2, box.col + part % 2};
}

/* Cell `i` of a tile, from 0 to 2 in reading order, has this number in the tile's box. */
static inline unsigned tile_part(Shape shape, unsigned i)
{
    return i + (i >= shape);
}

/* The box in which `cell` has number `part`. Off the board it wraps, so size_has() rejects it. */
static inline Cell box_around(Cell cell, unsigned part)
{
    return (Cell){cell.row - part / 2, cell.col - part % 2};
}

static inline char canonical_label(Cell box)
{
    return (char)('a' + 4 * (box.row % 4) + box.col % 4);
}

#endif
