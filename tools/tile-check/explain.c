#include "explain.h"

#include <stdlib.h>

#include "tile/recursion.h"

enum { MOST_DRAWN = 8 }; /* cells a side, so that two boards fit a terminal */

/* One call of the recursion: a square that lacks a cell, and the tile that goes on its centre. */
typedef struct {
    uint64_t number; /* from 1; 0 for no step */
    Window square;
    Cell box;
    Shape shape;
} Step;

typedef struct {
    const HeldBoard *theirs;
    HeldBoard model;
    uint64_t steps;
    Step first_wrong;
} Comparison;

static bool has_tile(const HeldBoard *held, Cell box, Shape shape)
{
    size_t bend = held_index(held, box_cell(box, 3 - shape));
    return held_joins(held, held_index(held, box), shape) && !(held->cells[bend] & CELL_LOOSE);
}

static void compare_tile(void *context, Cell box, Shape shape)
{
    Comparison *comparison = context;
    uint64_t half = (uint64_t)1 << recursion_height(box);
    Window square = {{box.row + 1 - half, box.col + 1 - half}, {2 * half, 2 * half}};
    Step step = {++comparison->steps, square, box, shape};
    held_put_tile(&comparison->model, held_index(&comparison->model, box), shape,
                  label_of_number(step.number));
    if (!comparison->first_wrong.number && !has_tile(comparison->theirs, box, shape))
        comparison->first_wrong = step;
}

/* A recursion with no base case leaves a fifth of the tiles, and the least board has only one. */
static bool is_mostly_recursive(const Sketch *theirs)
{
    uint64_t side = theirs->held.rows;
    return side == 2 || (recursion_is_likely(theirs->placement) &&
                         5 * theirs->placement.on_centres >= side * side / 3);
}

static void name_square(Buffer *out, Window square, uint64_t whole, unsigned base)
{
    uint64_t side = square.size.rows;
    if (side == whole) {
        buffer_printf(out, "the board");
        return;
    }
    buffer_printf(out, "the %s %s " SIZE_FORMAT " quarter", square.at.row & side ? "bottom" : "top",
                  square.at.col & side ? "right" : "left", SIZE_ARGS(square.size));
    if (2 * side < whole)
        buffer_printf(out, " (rows %" PRIu64 "-%" PRIu64 ", columns %" PRIu64 "-%" PRIu64 ")",
                      square.at.row + base, square.at.row + side - 1 + base, square.at.col + base,
                      square.at.col + side - 1 + base);
}

/* What the board has in place of the step's tile, and what might do that. */
static const char *diagnosis(const HeldBoard *theirs, Step step)
{
    unsigned holes = 0, covered = 0, alike = 0;
    Label bend = held_label(theirs, held_index(theirs, box_cell(step.box, 3 - step.shape)));
    for (unsigned i = 0; i < 3; i++) {
        size_t cell = held_index(theirs, box_cell(step.box, tile_part(step.shape, i)));
        holes += (theirs->cells[cell] & CELL_HOLE) != 0;
        covered += (theirs->cells[cell] & CELL_COVERED) != 0;
        alike += held_label(theirs, cell) == bend && bend != NAMELESS_LABEL;
    }
    for (Shape shape = 0; shape < SHAPES; shape++)
        if (has_tile(theirs, step.box, shape))
            return "The tile there is turned another way: the call may have been given the wrong "
                   "cell "
                   "as its hole, or looks for it in the wrong quarter.";
    if (holes)
        return "The board has its hole on one of them.";
    if (!covered && step.square.size.rows == 2)
        return "They are not covered: the recursion may stop one level too early.";
    if (!covered)
        return "They are not covered: the tile may never be written, or be wiped later.";
    if (covered < 3)
        return "Not all of them are covered: the tile may be written to the wrong cells.";
    if (alike == 3)
        return "They share their label with a cell beside them: two tiles may get one number, or "
               "the cell that should be left out may be written too.";
    return "They are not one tile: the tile's number may change between the recursive calls, as a "
           "shared counter does, or a cell may be misplaced or overwritten.";
}

static char *describe_step(const HeldBoard *theirs, Step step, unsigned base)
{
    Buffer out = {0};
    buffer_printf(&out, "Step %" PRIu64 " is the first that differs: the tile at the centre of ",
                  step.number);
    name_square(&out, step.square, theirs->rows, base);
    const char *const joints[] = {" should cover ", ", ", " and "};
    for (unsigned i = 0; i < 3; i++)
        buffer_printf(&out, "%s" CELL_FORMAT, joints[i],
                      CELL_ARGS(box_cell(step.box, tile_part(step.shape, i)), base));
    buffer_printf(&out, ". %s", diagnosis(theirs, step));
    return out.at;
}

/* The block that has the box at `focus`, or if no one block has it, the cells around it. */
static uint64_t start_of_part(uint64_t focus, uint64_t length)
{
    uint64_t start =
        (focus + 1) % MOST_DRAWN ? focus - focus % MOST_DRAWN : focus + 1 - MOST_DRAWN / 2;
    return MIN(start, length - MIN(length, MOST_DRAWN));
}

static char *draw(const Verdict *verdict, const Comparison *comparison, Cell focus)
{
    Size size = {comparison->theirs->rows, comparison->theirs->cols};
    Window part = {{start_of_part(focus.row, size.rows), start_of_part(focus.col, size.cols)},
                   {MIN(size.rows, MOST_DRAWN), MIN(size.cols, MOST_DRAWN)}};
    Panel panels[] = {
        {size_equal(part.size, size) ? "this board" : "part of this board", comparison->theirs},
        {"divide and conquer", &comparison->model}};
    Cell first_cell = {CELL_ARGS(verdict->board.at, verdict->faults.base)};
    Buffer out = {0};
    sketch_draw(&out, panels, comparison->model.cells ? 2 : 1, part, first_cell);
    return buffer_string(&out);
}

/* Marks the cells that faults name, and returns the first of them. */
static Cell mark_faults(const Verdict *verdict, HeldBoard *theirs)
{
    Cell first = {0, 0}, origin = verdict->board.at;
    for (size_t i = verdict->faults.length; i-- > 0;) {
        Cell cell = verdict->faults.kept[i].cell;
        cell = (Cell){cell.row - origin.row, cell.col - origin.col};
        if (held_has(theirs, cell)) {
            theirs->cells[held_index(theirs, cell)] |= CELL_NOTED;
            first = cell;
        }
    }
    return first;
}

void explain(Verdict *verdict, Sketch *theirs, const Expected *expected)
{
    Size size = {theirs->held.rows, theirs->held.cols};
    if (theirs->too_large || !size.rows)
        return;
    Comparison comparison = {.theirs = &theirs->held};
    Cell focus = mark_faults(verdict, &theirs->held);
    Cell hole = expected->hole_count == 1 ? *expected->holes : verdict->hole;
    bool has_model = is_power_square(size) && !verdict->board.is_window && size_has(size, hole) &&
                     (expected->has_holes ? expected->hole_count : verdict->holes) == 1 &&
                     (!expected->size.rows || size_equal(size, expected->size));
    if (has_model) {
        comparison.model = held_blank(size);
        comparison.model.labels = allocate(held_area(&comparison.model), sizeof(Label));
        comparison.model.cells[held_index(&comparison.model, hole)] = CELL_HOLE;
        recursion_cover((Cell){0, 0}, size.rows, hole, compare_tile, &comparison);
    }
    /* A right tiling for another hole has nothing wrong with its recursion. */
    bool only_hole_differs = verdict->faults.count == 1 && verdict->faults.kept->kind == FAULT_HOLE;
    if (comparison.first_wrong.number && !only_hole_differs && is_mostly_recursive(theirs)) {
        verdict->step = describe_step(&theirs->held, comparison.first_wrong, verdict->faults.base);
        focus = comparison.first_wrong.box;
    }
    verdict->drawing = draw(verdict, &comparison, focus);
    held_free(&comparison.model);
}
