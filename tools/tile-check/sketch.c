#include "sketch.h"

#include <stdlib.h>

enum { WIDEST_LABEL = 5, GUTTER = 3 };

void sketch_add_row(Sketch *sketch, const Row *row)
{
    size_t start = (size_t)sketch->size.rows * row->cols;
    sketch->too_large |= start + row->cols > MOST_SKETCHED;
    if (sketch->too_large)
        return;
    sketch->cells =
        reserve(sketch->cells, &sketch->capacity, start + row->cols, sizeof(SketchCell));
    recursion_tally(&sketch->placement, row, (Cell){row->index, 0});
    sketch->size = (Size){sketch->size.rows + 1, row->cols};
    for (size_t col = 0; col < row->cols; col++)
        sketch->cells[start + col] = (SketchCell){
            .label = row_label(row, col),
            .hole = bit(row->hole, col),
            .covered = bit(row->covered, col),
            .left = bit(row->left, col),
            .up = bit(row->up, col),
            .faulty = row_is_uncovered(row, col) || (row->any_loose && bit(row->loose, col)),
            .has_box = row_boxes(row, col / 64) >> col % 64 & 1,
            .shape = (uint8_t)row_shape(row, col),
        };
}

/* What stands in a cell, less its "!". Only plain ASCII is sure to keep the columns straight. */
static LabelText cell_text(const SketchCell *cell)
{
    LabelText label = label_text(cell->label);
    size_t length = 0;
    while (is_visible(label.text[length]))
        length++;
    if (cell->hole)
        return (LabelText){"#"};
    if (length && length <= WIDEST_LABEL && !label.text[length])
        return label;
    return cell->covered ? (LabelText){""} : (LabelText){"."};
}

/* A part of a sketch. Cells outside the sketch are NULL. */
typedef struct {
    const Sketch *sketch;
    Window part;
    int width; /* of a cell, in characters */
} View;

static const SketchCell *cell_or_null(const Sketch *sketch, uint64_t row, uint64_t col)
{
    return size_has(sketch->size, (Cell){row, col}) ? sketch_at(sketch, (Cell){row, col}) : NULL;
}

/* Whether a wall parts a cell from the one to its left, or else from the one above. */
static bool has_wall(const Sketch *sketch, uint64_t row, uint64_t col, bool to_left)
{
    const SketchCell *cell = cell_or_null(sketch, row, col);
    const SketchCell *other = cell_or_null(sketch, row - !to_left, col - to_left);
    if (!cell || !other)
        return cell || other;
    bool is_open = !cell->covered && !cell->hole && !other->covered && !other->hole;
    return !is_open && !(to_left ? cell->left : cell->up);
}

static void draw_walls_above(Buffer *out, View view, uint64_t row)
{
    const Sketch *sketch = view.sketch;
    for (uint64_t col = view.part.at.col, end = col + view.part.size.cols; col <= end; col++) {
        bool across = has_wall(sketch, row, col, false) || has_wall(sketch, row, col - 1, false);
        bool down = has_wall(sketch, row, col, true) || has_wall(sketch, row - 1, col, true);
        buffer_append(out, (Span){&" -|+"[across + 2 * down], 1});
        if (col < end)
            buffer_printf(out, "%*.*s", view.width, has_wall(sketch, row, col, false) * view.width,
                          "--------");
    }
}

static void draw_cells(Buffer *out, View view, uint64_t row)
{
    for (uint64_t col = view.part.at.col, end = col + view.part.size.cols; col <= end; col++) {
        buffer_append(out, span_of(has_wall(view.sketch, row, col, true) ? "|" : " "));
        const SketchCell *cell = cell_or_null(view.sketch, row, col);
        if (col < end)
            buffer_printf(out, "%*s%c", view.width - 1, cell_text(cell).text,
                          cell->faulty ? '!' : ' ');
    }
}

static View view_of(const Sketch *sketch, Window part, Cell first_cell)
{
    int width = snprintf(NULL, 0, "%" PRIu64, first_cell.col + part.at.col + part.size.cols - 1);
    for (uint64_t i = 0; i < part.size.rows * part.size.cols; i++) {
        Cell cell = {part.at.row + i / part.size.cols, part.at.col + i % part.size.cols};
        width = MAX(width, (int)strlen(cell_text(sketch_at(sketch, cell)).text));
    }
    return (View){sketch, part, MIN(MAX(width, 2), WIDEST_LABEL) + 1};
}

/* Line 0 is the title and line 1 numbers the columns. Then walls and cells take turns. */
static void draw_line(Buffer *out, const char *title, View view, uint64_t line, Cell first_cell)
{
    Window part = view.part;
    size_t start = out->length, width = (size_t)part.size.cols * (size_t)(view.width + 1) + 1;
    if (line == 0)
        buffer_append(out, span_of(title));
    for (uint64_t i = 0; line == 1 && i < part.size.cols; i++)
        buffer_printf(out, "%*" PRIu64 " ", view.width,
                      (first_cell.col + part.at.col + i) % 100000);
    if (line > 1)
        (line % 2 ? draw_cells : draw_walls_above)(out, view, part.at.row + line / 2 - 1);
    while (out->length < start + MAX(width, strlen(title)) + GUTTER)
        buffer_append(out, span_of(" "));
}

void sketch_draw(Buffer *out, const Panel *panels, size_t count, Window part, Cell first_cell)
{
    uint64_t top = first_cell.row + part.at.row;
    int margin = snprintf(NULL, 0, "%" PRIu64, top + part.size.rows - 1);
    for (uint64_t line = 0; line < 2 * part.size.rows + 3; line++) {
        if (line > 1 && line % 2)
            buffer_printf(out, "%*" PRIu64 " ", margin, top + line / 2 - 1);
        else
            buffer_printf(out, "%*s ", margin, "");
        for (const Panel *panel = panels; panel < panels + count; panel++)
            draw_line(out, panel->title, view_of(panel->sketch, part, first_cell), line,
                      first_cell);
        out->length = span_trim_end(buffer_span(out)).length;
        buffer_append(out, span_of("\n"));
    }
}
