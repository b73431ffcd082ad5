/*
 * Why this tiles every rectangle that has a tiling.
 *
 * Let the sides be m <= n, and let the cells besides the hole be a multiple of 3 in number. By the
 * theorems of Golomb, Chu and Johnsonbaugh, and Ash and Golomb, there is a tiling unless
 *
 *     m = 1 and n > 1,                   m = 2 and the hole's column is 2 modulo 3,
 *     m = 3 and n is odd,                m = n = 5 and the hole's row or column is odd,
 *     m = 5 < n and the hole is at 2,1 or 2,n-2.
 *
 * Two tiles make a 2x3 brick. Bricks fill a strip 6 thick and 2 or more long: lay them crosswise,
 * and lengthwise for the last 3 cells if the length is odd. So we may cut strips whose thickness
 * is a multiple of 6 off each side of the board, and are left with a core around the hole:
 *
 *     +-------------------+     A side under 6 stays as it is, and a longer one becomes 6 to 11.
 *     |       above       |     That keeps each side's remainder modulo 6, the hole's column
 *     +------+------+-----+     modulo 3, and which sides are 1, 2, 3 or 5. So the core can be an
 *     | left | core |right|     exception only if the board is, or in the last way: its hole may
 *     +------+------+-----+     be one cell from an end that we cut. Then we leave that end 6
 *     |       below       |     cells longer. The core therefore has a tiling, is at most 11x11
 *     +-------------------+     or 5x17, and the search in fill.c finds one at once.
 */
#include "rectangle.h"

#include "../search/fill.h"
#include "tile/base/memory.h"

enum { PERIOD = 12 }; /* of a row of bricks: they repeat every 2 or 3 cells, and labels every 4 */

typedef struct {
    Window core;
    Region tiled_core;
    Window bricks[8];
    bool upright[8]; /* the bricks there are 3 high and 2 wide */
    size_t count;
} Cutting;

static bool area_divides(const Request *request, Error *error)
{
    Size size = request->size;
    unsigned over = (unsigned)((size.rows % 3 * (size.cols % 3) + 3 - request->has_hole) % 3);
    if (!over)
        return true;
    if (size.rows > UINT64_MAX / size.cols)
        return fail_as(error, STATUS_NO, "each tile covers 3 cells, and %u would be left over",
                       over);
    uint64_t cells = size.rows * size.cols - request->has_hole;
    return fail_as(error, STATUS_NO, "%" PRIu64 " cells %s, and %" PRIu64 " is not a multiple of 3",
                   cells, request->has_hole ? "are left" : "are to be covered", cells);
}

bool rectangle_has_tiling(const Request *request, unsigned base, Error *error)
{
    Size size = request->size;
    bool tall = size.rows > size.cols;
    uint64_t m = MIN(size.rows, size.cols), n = MAX(size.rows, size.cols);
    uint64_t across = tall ? request->hole.col : request->hole.row;
    uint64_t along = tall ? request->hole.row : request->hole.col;
    if (!area_divides(request, error))
        return false;
    if (m == 1 && n > 1)
        return fail_as(error, STATUS_NO,
                       "the board is 1 cell wide, and a tile is 2 wide either way");
    if (m == 3 && n % 2)
        return fail_as(error, STATUS_NO,
                       "on a board 3 cells wide the tiles pair up into 3x2 bricks, so its length "
                       "must be even");
    if (m == 2 && request->has_hole && along % 3 == 2)
        return fail_as(
            error, STATUS_NO,
            "on a board 2 cells wide the tiles pair up into 2x3 bricks from each end, and "
            "those leave no tile for the cell beside the hole; move the hole by one %s",
            tall ? "row" : "column");
    if (m == 5 && n == 5 && (across % 2 || along % 2))
        return fail_as(error, STATUS_NO,
                       "on a 5x5 board the hole must be in an %s row and column, since the 8 tiles "
                       "can cover only 8 of those 9 cells",
                       base ? "odd" : "even");
    if (m == 5 && request->has_hole && across == 2 && (along == 1 || along == n - 2))
        return fail_as(error, STATUS_NO,
                       "on a board 5 cells wide the hole cannot be in the middle, one cell from an "
                       "end: the tile that covers that one cell shuts off a corner");
    return true;
}

static void place_core(uint64_t side, uint64_t other_side, uint64_t hole, uint64_t *start,
                       uint64_t *length)
{
    *length = side < 6 ? side : 6 + side % 6;
    *start = MIN(hole - hole % 6, side - *length);
    if (other_side == 5 && *start && hole == *start + 1) {
        *start -= 6;
        *length += 6;
    } else if (other_side == 5 && *start + *length < side && hole == *start + *length - 2) {
        *length += 6;
    }
}

static void add_bricks(Cutting *cutting, Cell at, Size size, bool upright)
{
    cutting->upright[cutting->count] = upright;
    cutting->bricks[cutting->count++] = (Window){at, size};
}

static void add_band(Cutting *cutting, uint64_t row, uint64_t rows, uint64_t cols)
{
    uint64_t even = cols - cols % 2 * 3;
    if (!rows)
        return;
    add_bricks(cutting, (Cell){row, 0}, (Size){rows, even}, true);
    add_bricks(cutting, (Cell){row, even}, (Size){rows, cols - even}, false);
}

static void add_wing(Cutting *cutting, uint64_t col, uint64_t cols)
{
    uint64_t row = cutting->core.at.row, rows = cutting->core.size.rows, even = rows - rows % 2 * 3;
    if (!cols)
        return;
    add_bricks(cutting, (Cell){row, col}, (Size){even, cols}, false);
    add_bricks(cutting, (Cell){row + even, col}, (Size){rows - even, cols}, true);
}

static bool cut_up(Cutting *cutting, const Request *request, Error *error)
{
    Size size = request->size;
    Window *core = &cutting->core;
    place_core(size.rows, size.cols, request->hole.row, &core->at.row, &core->size.rows);
    place_core(size.cols, size.rows, request->hole.col, &core->at.col, &core->size.cols);
    uint64_t below = core->at.row + core->size.rows, right = core->at.col + core->size.cols;
    add_band(cutting, 0, core->at.row, size.cols);
    add_band(cutting, below, size.rows - below, size.cols);
    add_wing(cutting, 0, core->at.col);
    add_wing(cutting, right, size.cols - right);

    Cell hole = cell_from(core->at, request->hole);
    cutting->tiled_core = region_of_request(&(Request){core->size, request->has_hole, hole});
    return fill_region(&cutting->tiled_core, error);
}

/* A brick's first tile takes its first cell and that cell's two neighbours. */
static char brick_label(Window bricks, bool upright, Cell cell)
{
    uint64_t row = (cell.row - bricks.at.row) % (upright ? 3 : 2);
    uint64_t col = (cell.col - bricks.at.col) % (upright ? 2 : 3);
    bool second = row + col > 1;
    return canonical_label(
        (Cell){cell.row - row + (second && upright), cell.col - col + (second && !upright)});
}

/* The part of `area` that lies in the one-row window `line`. */
static Window overlap(Window area, Window line)
{
    uint64_t from = MAX(area.at.col, line.at.col);
    uint64_t to = MIN(area.at.col + area.size.cols, line.at.col + line.size.cols);
    bool meets = line.at.row - area.at.row < area.size.rows && from < to;
    return (Window){{line.at.row, from}, {1, meets ? to - from : 0}};
}

static void paint_row(const Cutting *cutting, Window line, char *labels)
{
    for (size_t i = 0; i < cutting->count; i++) {
        Window part = overlap(cutting->bricks[i], line);
        size_t cols = (size_t)part.size.cols, done = 0;
        char *to = cols ? labels + (part.at.col - line.at.col) : labels;
        for (; done < MIN(cols, PERIOD); done++)
            to[done] = brick_label(cutting->bricks[i], cutting->upright[i],
                                   (Cell){part.at.row, part.at.col + done});
        for (; done < cols; done *= 2)
            memcpy(to + done, to, MIN(done, cols - done));
    }
    Window part = overlap(cutting->core, line);
    for (uint64_t col = part.at.col; col < part.at.col + part.size.cols; col++) {
        Cell in_core = {line.at.row - cutting->core.at.row, col - cutting->core.at.col};
        labels[col - line.at.col] = region_label(&cutting->tiled_core, in_core, cutting->core.at);
    }
}

void rectangle_write(const Request *request, Window window, Writer *writer, Error *error)
{
    Cutting cutting = {0};
    bool has_core = cut_up(&cutting, request, error);
    for (uint64_t row = 0; has_core && row < window.size.rows; row++) {
        Window line = {{window.at.row + row, window.at.col}, {1, window.size.cols}};
        paint_row(&cutting, line, writer_labels(writer));
        writer_put_labels(writer);
    }
    region_free(&cutting.tiled_core);
}
