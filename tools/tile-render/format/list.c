/* list and corners: a line for each tile, in the reading order of their first cells. */
#include "cli/write/conversion.h"
#include "format.h"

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

static void print_cells(Cell box, Shape shape)
{
    for (unsigned i = 0; i < 3; i++)
        printf("%" PRIu64 " %" PRIu64 "%c", CELL_ARGS(box_cell(box, tile_part(shape, i)), 0),
               i < 2 ? ' ' : '\n');
}

static void print_corner(Cell box, Shape shape)
{
    printf("%" PRIu64 " %" PRIu64 " %u\n", CELL_ARGS(box_cell(box, 3 - shape), 0), shape + 1);
}

/* The shape of the tile whose first cell this is. Every tile has a cell in the row below that. */
static Shape shape_at(const uint8_t *first, size_t cols)
{
    if (first[1] & CELL_LEFT)
        return first[cols] & CELL_UP ? SHAPE_NW : SHAPE_NE;
    return first[cols] & CELL_LEFT ? SHAPE_SE : SHAPE_SW;
}

static void end(void (*print)(Cell box, Shape shape), Error *error)
{
    const HeldBoard *kept = &conversion.kept;
    unsigned base = reader_options(conversion.original.reader)->base;
    bool can = conversion_is_allowed_whole(&conversion, error) &&
               (!conversion.any_loose ||
                conversion_refuse(error, "a list has no way to write a piece that is no tile"));
    for (size_t cell = 0; can && cell < held_area(kept); cell++) {
        if (!(kept->cells[cell] & CELL_COVERED) || !held_flood(kept, cell, &conversion.piece))
            continue;
        Shape shape = shape_at(kept->cells + cell, kept->cols);
        print((Cell){cell / kept->cols + base, cell % kept->cols - (shape == SHAPE_SE) + base},
              shape);
        cli_check_output();
    }
    conversion_free(&conversion);
}

static void end_list(Error *error)
{
    end(print_cells, error);
}

static void end_corners(Error *error)
{
    end(print_corner, error);
}

const Format list_format = {"list",         CONVERSION,         .holds_one = true,
                            .begin = begin, .convert_row = row, end_list};
const Format corners_format = {"corners",      CONVERSION,         .holds_one = true,
                               .begin = begin, .convert_row = row, end_corners};
