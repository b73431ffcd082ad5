/* list and corners: a line for each tile, in the reading order of their first cells. */
#include "cli/batch.h"
#include "cli/write/conversion.h"
#include "format.h"
#include "tile/base/digits.h"

static Conversion conversion;

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme;
    return conversion_begin_whole(&conversion, frame_original(frame), error);
}

static void row(const Row *row)
{
    conversion_keep_row(&conversion, row);
}

enum { TILE_TEXT = 6 * (NUMBER_SPACE + 1) };

static char *put_cell(char *to, Cell cell)
{
    to = put_number(to, cell.row);
    *to++ = ' ';
    to = put_number(to, cell.col);
    *to++ = ' ';
    return to;
}

static char *put_cells(char *to, Cell box, Shape shape)
{
    for (unsigned i = 0; i < 3; i++)
        to = put_cell(to, box_cell(box, tile_part(shape, i)));
    to[-1] = '\n';
    return to;
}

static char *put_corner(char *to, Cell box, Shape shape)
{
    to = put_cell(to, box_cell(box, 3 - shape));
    *to++ = (char)('1' + shape);
    *to++ = '\n';
    return to;
}

/* The shape of the tile whose first cell this is. Every tile has a cell in the row below that. */
static Shape shape_at(const uint8_t *first, size_t cols)
{
    static const Shape shapes[2][2] = {{SHAPE_SW, SHAPE_SE}, {SHAPE_NE, SHAPE_NW}};
    bool goes_right = first[1] & CELL_LEFT;
    return shapes[goes_right][(first[cols] & (goes_right ? CELL_UP : CELL_LEFT)) != 0];
}

typedef char *PutTile(char *to, Cell box, Shape shape);

static inline void write_tiles(const HeldBoard *kept, unsigned base, PutTile *put)
{
    for (size_t row = 0, cols = kept->cols; row < kept->rows; row++)
        for (size_t w = 0, col; w < words_for(cols); w++) {
            const uint8_t *cells = kept->cells + row * cols;
            char *to = batch_space(64 * TILE_TEXT);
            FOR_EACH_BIT (col, held_tile_starts(kept, row, w), w) {
                Shape shape = shape_at(cells + col, cols);
                to = put(to, (Cell){row + base, col - (shape == SHAPE_SE) + base}, shape);
            }
            batch_fill_to(to);
        }
}

static inline void end(PutTile *put, Error *error)
{
    if (conversion_is_allowed_whole(&conversion, error) &&
        (!conversion.any_loose ||
         conversion_refuse(error, "a list has no way to write a piece that is no tile")))
        write_tiles(&conversion.kept, reader_options(conversion.original.reader)->base, put);
    conversion_free(&conversion);
}

static void end_list(Error *error)
{
    end(put_cells, error);
}

static void end_corners(Error *error)
{
    end(put_corner, error);
}

const Format list_format = {.name = "list",
                            .medium = CONVERSION,
                            .holds_one = true,
                            .begin = begin,
                            .convert_row = row,
                            .end = end_list};
const Format corners_format = {.name = "corners",
                               .medium = CONVERSION,
                               .holds_one = true,
                               .begin = begin,
                               .convert_row = row,
                               .end = end_corners};
