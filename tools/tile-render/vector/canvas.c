#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "tile/base/memory.h"

void canvas_add(Canvas *canvas, const PaintedRow *painted, bool with_labels)
{
    size_t cols = canvas->cols = painted->cols, start = canvas->rows * cols;
    canvas->rows++;
    canvas->paint = reserve(canvas->paint, &canvas->paint_capacity, start + cols, 1);
    canvas->open = reserve(canvas->open, &canvas->open_capacity, start + cols, 1);
    memcpy(canvas->paint + start, painted->paint, cols);
    memcpy(canvas->open + start, painted->open, cols);
    if (!with_labels)
        return;
    canvas->labels = reserve(canvas->labels, &canvas->label_capacity, start + cols, sizeof(Label));
    for (size_t col = 0; col < cols; col++)
        canvas->labels[start + col] =
            painted_has_label(painted, col) ? painted_label(painted, col) : 0;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->paint);
    free(canvas->open);
    free(canvas->labels);
    free(canvas->seen);
    free(canvas->piece.at);
    *canvas = (Canvas){0};
}

size_t canvas_neighbour(const Canvas *canvas, size_t cell, unsigned side)
{
    size_t cols = canvas->cols;
    switch (side) {
    case OPEN_LEFT:
        return cell % cols ? cell - 1 : SIZE_MAX;
    case OPEN_RIGHT:
        return (cell + 1) % cols ? cell + 1 : SIZE_MAX;
    case OPEN_UP:
        return cell >= cols ? cell - cols : SIZE_MAX;
    default:
        return cell + cols < canvas->rows * cols ? cell + cols : SIZE_MAX;
    }
}

static void take(Canvas *canvas, size_t cell)
{
    if (cell == SIZE_MAX || canvas->seen[cell])
        return;
    canvas->seen[cell] = true;
    intlist_add(&canvas->piece, (uint32_t)cell);
}

bool canvas_find_piece(Canvas *canvas, size_t cell)
{
    if (!canvas->seen)
        canvas->seen = allocate(canvas->rows * canvas->cols, sizeof(bool));
    canvas->piece.count = 0;
    take(canvas, cell);
    for (size_t i = 0; i < canvas->piece.count; i++)
        for (unsigned side = OPEN_LEFT; side <= OPEN_DOWN; side *= 2)
            if (canvas->open[canvas->piece.at[i]] & side)
                take(canvas, canvas_neighbour(canvas, canvas->piece.at[i], side));
    return canvas->piece.count;
}
