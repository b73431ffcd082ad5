#include "sketch.h"

enum { WIDEST_LABEL = 5, GUTTER = 3 };

void sketch_add_row(Sketch *sketch, const Row *row)
{
    sketch->held.cols = row->cols;
    sketch->too_large |= held_area(&sketch->held) + row->cols > MOST_SKETCHED;
    if (sketch->too_large)
        return;
    held_add_row(&sketch->held, row, 0, true);
    recursion_tally(&sketch->placement, row, (Cell){row->index, 0});
}

void sketch_mark_faults(Sketch *sketch, const Faults *faults, Cell origin)
{
    for (size_t i = 0; i < faults->length; i++) {
        Cell cell = cell_from(origin, faults->kept[i].cell);
        if (held_has(&sketch->held, cell))
            sketch->held.cells[held_index(&sketch->held, cell)] |= CELL_NOTED;
    }
}

/* What stands in a cell, less its "!". Only plain ASCII is sure to keep the columns straight. */
static LabelText cell_text(const HeldBoard *held, size_t cell)
{
    LabelText label = label_text(held_label(held, cell));
    size_t length = 0;
    while (is_visible(label.text[length]))
        length++;
    if (held->cells[cell] & CELL_HOLE)
        return (LabelText){"#"};
    if (length && length <= WIDEST_LABEL && !label.text[length])
        return label;
    return held->cells[cell] & CELL_COVERED ? (LabelText){""} : (LabelText){"."};
}

static bool is_uncovered(const HeldBoard *held, Cell cell)
{
    return !(held->cells[held_index(held, cell)] & (CELL_HOLE | CELL_COVERED));
}

typedef struct {
    const HeldBoard *held;
    Window part;
    int width; /* of a cell, in characters */
} View;

/* Whether a wall parts a cell from the one to its left, or else from the one above. */
static bool has_wall(const HeldBoard *held, uint64_t row, uint64_t col, bool to_left)
{
    Cell cell = {row, col}, other = {row - !to_left, col - to_left};
    if (!held_has(held, cell) || !held_has(held, other))
        return held_has(held, cell) || held_has(held, other);
    return !(is_uncovered(held, cell) && is_uncovered(held, other)) &&
           !(held->cells[held_index(held, cell)] & (to_left ? CELL_LEFT : CELL_UP));
}

static void draw_walls_above(Buffer *out, View view, uint64_t row)
{
    const HeldBoard *held = view.held;
    for (uint64_t col = view.part.at.col, end = col + view.part.size.cols; col <= end; col++) {
        bool across = has_wall(held, row, col, false) || has_wall(held, row, col - 1, false);
        bool down = has_wall(held, row, col, true) || has_wall(held, row - 1, col, true);
        buffer_append(out, (Span){&" -|+"[across + 2 * down], 1});
        if (col < end)
            buffer_printf(out, "%*.*s", view.width, has_wall(held, row, col, false) * view.width,
                          "--------");
    }
}

static void draw_cells(Buffer *out, View view, uint64_t row)
{
    for (uint64_t col = view.part.at.col, end = col + view.part.size.cols; col <= end; col++) {
        buffer_put(out, has_wall(view.held, row, col, true) ? "|" : " ");
        if (col == end)
            break;
        size_t cell = held_index(view.held, (Cell){row, col});
        bool is_faulty = view.held->cells[cell] & (CELL_LOOSE | CELL_NOTED) ||
                         is_uncovered(view.held, (Cell){row, col});
        buffer_printf(out, "%*s%c", view.width - 1, cell_text(view.held, cell).text,
                      is_faulty ? '!' : ' ');
    }
}

static View view_of(const HeldBoard *held, Window part, Cell first_cell)
{
    int width = snprintf(NULL, 0, "%" PRIu64, first_cell.col + part.at.col + part.size.cols - 1);
    for (uint64_t i = 0; i < part.size.rows * part.size.cols; i++) {
        Cell cell = {part.at.row + i / part.size.cols, part.at.col + i % part.size.cols};
        width = MAX(width, (int)strlen(cell_text(held, held_index(held, cell)).text));
    }
    return (View){held, part, MIN(MAX(width, 2), WIDEST_LABEL) + 1};
}

/* Line 0 is the title and line 1 numbers the columns. Then walls and cells take turns. */
static void draw_line(Buffer *out, const char *title, View view, uint64_t line, Cell first_cell)
{
    Window part = view.part;
    size_t start = out->length, width = (size_t)part.size.cols * (size_t)(view.width + 1) + 1;
    if (line == 0)
        buffer_put(out, title);
    for (uint64_t i = 0; line == 1 && i < part.size.cols; i++)
        buffer_printf(out, "%*" PRIu64 " ", view.width,
                      (first_cell.col + part.at.col + i) % 100000);
    if (line > 1)
        (line % 2 ? draw_cells : draw_walls_above)(out, view, part.at.row + line / 2 - 1);
    while (out->length < start + MAX(width, strlen(title)) + GUTTER)
        buffer_put(out, " ");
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
            draw_line(out, panel->title, view_of(panel->held, part, first_cell), line, first_cell);
        out->length = span_trim_end(buffer_span(out)).length;
        buffer_put(out, "\n");
    }
}
