#include "explain.h"

#include "steps.h"

enum { MOST_DRAWN = 8 }; /* cells a side, so that two boards fit a terminal */

typedef struct {
    HeldBoard board;
    uint64_t tiles;
} Reference;

static void put_tile(void *context, Cell box, Shape shape)
{
    Reference *reference = context;
    held_put_tile(&reference->board, held_index(&reference->board, box), shape,
                  label_of_number(++reference->tiles));
}

static HeldBoard reference_for(Size size, Cell hole)
{
    Reference reference = {.board = held_blank(size)};
    reference.board.labels = allocate(held_area(&reference.board), sizeof(Label));
    reference.board.cells[held_index(&reference.board, hole)] = CELL_HOLE;
    recursion_cover((Cell){0, 0}, size.rows, hole, put_tile, &reference);
    return reference.board;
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
    buffer_printf(out, "the %s " SIZE_FORMAT " quarter", quarter_name(square_quarter(square)),
                  SIZE_ARGS(square.size));
    if (2 * side < whole)
        buffer_printf(out, " (rows %" PRIu64 "-%" PRIu64 ", columns %" PRIu64 "-%" PRIu64 ")",
                      square.at.row + base, square.at.row + side - 1 + base, square.at.col + base,
                      square.at.col + side - 1 + base);
}

/* What the board has in place of the step's tile, and what might do that. */
static const char *diagnosis(const HeldBoard *theirs, Step step)
{
    unsigned holes = 0, covered = 0, alike = 0;
    for (unsigned i = 0; i < 3; i++) {
        uint8_t cell = theirs->cells[step_cell(theirs, step, i)];
        holes += (cell & CELL_HOLE) != 0;
        covered += (cell & CELL_COVERED) != 0;
        alike += step_others_are_alike(theirs, step, i);
    }
    if (step_is_turned(theirs, step))
        return "The tile there is turned another way: the call may take the wrong cell for its "
               "hole, or write one of its cells in the wrong place.";
    if (holes)
        return "The board has its hole on one of them.";
    if (!covered)
        return "They are not covered: the call for that square may never be made, may not write "
               "its tile there, or may label it with the value that means empty.";
    if (covered < 3)
        return "Not all of them are covered: a cell may be left out, or written somewhere else.";
    if (alike == 3 && held_label(theirs, step_cell(theirs, step, 0)) != NAMELESS_LABEL)
        return "They share their label with a cell beside them: two tiles may get one number, or "
               "one cell too many may be written.";
    /* A call that writes in the wrong place would leave a gap besides the hole. */
    if (!alike && held_count(theirs, CELL_COVERED, 0) == 1)
        return "They have three different labels: the tile's number may change between its cells, "
               "as a counter does that the recursive calls share, or later calls may overwrite "
               "them, as when they are given the wrong hole.";
    return "They are not one tile: a cell may get the wrong label, or be overwritten later.";
}

static char *describe_step(const HeldBoard *theirs, Step step, unsigned base)
{
    Buffer out = {0};
    buffer_printf(&out, "The first step that differs: the tile at the centre of ");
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

static char *draw(const Verdict *verdict, const HeldBoard *theirs, const HeldBoard *reference,
                  Cell focus)
{
    Size size = {theirs->rows, theirs->cols};
    Window part = {{start_of_part(focus.row, size.rows), start_of_part(focus.col, size.cols)},
                   {MIN(size.rows, MOST_DRAWN), MIN(size.cols, MOST_DRAWN)}};
    Panel panels[] = {{size_equal(part.size, size) ? "this board" : "part of this board", theirs},
                      {"divide and conquer", reference}};
    Cell first_cell = {CELL_ARGS(verdict->board.at, verdict->faults.base)};
    Buffer out = {0};
    sketch_draw(&out, panels, reference->cells ? 2 : 1, part, first_cell);
    return buffer_string(&out);
}

/* The first cell of the sketch that a fault names, or else its corner. */
static Cell first_faulty_cell(const Verdict *verdict, const HeldBoard *theirs)
{
    for (size_t i = 0; i < verdict->faults.length; i++) {
        Cell cell = cell_from(verdict->board.at, verdict->faults.kept[i].cell);
        if (held_has(theirs, cell))
            return cell;
    }
    return (Cell){0, 0};
}

static void keep_first(void *context, Step step)
{
    Step *first = context;
    if (!first->square.size.rows)
        *first = step;
}

void explain(Verdict *verdict, const Sketch *theirs, const Expected *expected)
{
    Size size = {theirs->held.rows, theirs->held.cols};
    if (theirs->too_large || !size.rows)
        return;
    Cell focus = first_faulty_cell(verdict, &theirs->held);
    Cell hole = expected->hole_count == 1 ? *expected->holes : verdict->hole;
    bool has_reference = is_power_square(size) && !verdict->board.is_window &&
                         size_has(size, hole) &&
                         (expected->has_holes ? expected->hole_count : verdict->holes) == 1 &&
                         (!expected->size.rows || size_equal(size, expected->size));
    HeldBoard reference = has_reference ? reference_for(size, hole) : (HeldBoard){0};
    /* Where a row has too many or too few cells, they are not where the program put them. */
    if (has_reference && !only_hole_differs(verdict) && !verdict->has_ragged_rows &&
        is_mostly_recursive(theirs)) {
        Step first = {0};
        steps_each_wrong(&theirs->held, hole, keep_first, &first);
        if (first.square.size.rows) {
            verdict->step = describe_step(&theirs->held, first, verdict->faults.base);
            focus = first.box;
        }
    }
    verdict->drawing = draw(verdict, &theirs->held, &reference, focus);
    held_free(&reference);
}
