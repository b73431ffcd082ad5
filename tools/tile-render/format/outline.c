/* ascii and unicode: the outlines of the pieces, four characters by two lines a cell. */
#include "text.h"

/* A corner of the grid, by which of its arms are walls. */
enum { ARM_LEFT = 1, ARM_UP = 2, ARM_RIGHT = 4, ARM_DOWN = 8, CORNERS = 16 };
enum { FLAT = ARM_LEFT | ARM_RIGHT, UPRIGHT = ARM_UP | ARM_DOWN };
static const char *const ascii_corners[CORNERS] = {" ", "-", "|", "+", "-", "-", "+", "+",
                                                   "|", "+", "|", "+", "+", "+", "+", "+"};
static const char *const unicode_corners[CORNERS] = {" ", "─", "│", "┘", "─", "─", "└", "┴",
                                                     "│", "┐", "│", "┤", "┌", "┬", "├", "┼"};

/* A cell's code is twice its paint, plus 1 if a wall stands before it. */
enum { CELL_CODES = 2 * PAINTS };

static TextPage page;

static struct {
    size_t inside;  /* the width that they were made for */
    Stamps corners; /* each with the line to its right */
    Stamps walls;   /* to the left of a cell */
    Stamps cells;   /* that wall and the inside */
} glyphs;

/* For each column and one more, 1 if a wall stands before it: in this row, and in the one above. */
static struct {
    uint8_t *here, *above;
    size_t capacity;
    uint8_t *both;
} walls;

static void make_glyphs(const char *const *corners)
{
    size_t widest = strlen(corners[FLAT]);
    glyphs.inside = page.inside;
    stamps_reset(&glyphs.corners, CORNERS, widest * (1 + page.inside));
    for (size_t arms = 0; arms < CORNERS; arms++) {
        stamps_add(&glyphs.corners, arms, span_of(corners[arms]), 1);
        stamps_add(&glyphs.corners, arms, span_of(corners[arms & ARM_RIGHT ? FLAT : 0]),
                   page.inside);
    }
    stamps_reset(&glyphs.walls, CELL_CODES, widest);
    stamps_reset(&glyphs.cells, CELL_CODES, widest + page.inside);
    for (size_t code = 0; code < CELL_CODES; code++) {
        Span wall = span_of(corners[code % 2 ? UPRIGHT : 0]);
        stamps_add(&glyphs.walls, code, wall, 1);
        stamps_add(&glyphs.cells, code, wall, 1);
        if (code / 2 == PAINT_HOLE)
            stamps_add(&glyphs.cells, code, span_of("#"), page.inside);
        else
            text_stamp_inside(&page, &glyphs.cells, code, (Paint)(code / 2));
    }
}

static bool begin(const Frame *frame, const char *const *corners)
{
    size_t count = (size_t)frame->view.size.cols + 1;
    text_begin(&page, frame, 3, 1);
    if (glyphs.inside != page.inside)
        make_glyphs(corners);
    walls.here = walls.both = reserve(walls.both, &walls.capacity, 2 * count, 1);
    walls.above = memset(walls.both + count, 0, count);
    return true;
}

static bool begin_ascii(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    return begin(frame, ascii_corners);
}

static bool begin_unicode(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    return begin(frame, unicode_corners);
}

static void find_walls(const uint8_t *restrict open, size_t cols, uint8_t *restrict before)
{
    for (size_t col = 0; col < cols; col++)
        before[col] = !(open[col] & OPEN_LEFT);
    before[cols] = !(open[cols - 1] & OPEN_RIGHT);
}

static StampCode arms_of(bool left, uint8_t up, bool right, uint8_t down)
{
    return (StampCode)(left * ARM_LEFT | up * ARM_UP | right * ARM_RIGHT | down * ARM_DOWN);
}

/* The grid line between walls.above and walls.here. It runs along this side of the row's cells. */
static void put_grid_line(const PaintedRow *painted, uint8_t side)
{
    const uint8_t *restrict open = painted->open, *restrict up = walls.above,
                            *restrict down = walls.here;
    StampCode *restrict codes = page.codes;
    size_t cols = painted->cols;
    codes[0] = arms_of(false, up[0], !(open[0] & side), down[0]);
    for (size_t col = 1; col < cols; col++)
        codes[col] = arms_of(!(open[col - 1] & side), up[col], !(open[col] & side), down[col]);
    codes[cols] = arms_of(!(open[cols - 1] & side), up[cols], false, down[cols]);
    text_start_line(&page, NULL);
    text_put_stamps(&page, &glyphs.corners, 0, cols + 1);
    text_end_line(&page);
}

static void put_cells(const PaintedRow *painted)
{
    const uint8_t *restrict paint = painted->paint, *restrict wall = walls.here;
    StampCode *restrict codes = page.codes;
    size_t cols = painted->cols;
    for (size_t col = 0; col < cols; col++)
        codes[col] = (StampCode)(2 * paint[col] + wall[col]);
    codes[cols] = wall[cols];
    text_start_line(&page, painted);
    text_put_cells(&page, painted, (CellStamps){.whole = &glyphs.cells, .before = &glyphs.walls});
    text_put_stamps(&page, &glyphs.walls, cols, 1);
    text_end_line(&page);
}

static void move_down(void)
{
    uint8_t *spare = walls.above;
    walls.above = walls.here;
    walls.here = spare;
}

static void row(const PaintedRow *painted)
{
    find_walls(painted->open, painted->cols, walls.here);
    put_grid_line(painted, OPEN_UP);
    put_cells(painted);
    move_down();
    if (painted->index + 1 == page.frame->view.size.rows) {
        memset(walls.here, 0, painted->cols + 1);
        put_grid_line(painted, OPEN_DOWN);
    }
}

const Format ascii_format = {
    .name = "ascii", .medium = TEXT, .has_no_colours = true, .begin = begin_ascii, .draw_row = row};
const Format unicode_format = {.name = "unicode",
                               .medium = TEXT,
                               .has_no_colours = true,
                               .begin = begin_unicode,
                               .draw_row = row};
