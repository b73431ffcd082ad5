#include "canvas.h"

#include <stdlib.h>

void canvas_add(Canvas *canvas, const PaintedRow *painted, bool with_labels)
{
    size_t start = held_area(&canvas->held);
    canvas->held.cols = painted->cols;
    held_add_row(&canvas->held, painted->row, painted->offset, with_labels);
    canvas->paint = reserve(canvas->paint, &canvas->capacity, start + painted->cols, 1);
    memcpy(canvas->paint + start, painted->paint, painted->cols);
}

void canvas_free(Canvas *canvas)
{
    held_free(&canvas->held);
    free(canvas->paint);
    *canvas = (Canvas){0};
}

/* Follows an outline clockwise round the piece, from the start of one side of one cell. */
static void trace(const HeldBoard *held, uint8_t *traced, size_t cell, Direction side, Buffer *path)
{
    static const char *const moves[DIRECTIONS] = {
        [LEFTWARD] = "h-", [UPWARD] = "v-", [RIGHTWARD] = "h", [DOWNWARD] = "v"};
    Cell place = held_place(held, cell);
    buffer_put(path, "M");
    buffer_number(path, place.col + (side == RIGHTWARD || side == DOWNWARD));
    buffer_put(path, " ");
    buffer_number(path, place.row + (side == DOWNWARD || side == LEFTWARD));
    for (size_t length = 1; !(traced[cell] >> side & 1); length++) {
        Direction heading = (side + 1) % DIRECTIONS, was = side;
        size_t ahead = held_across(held, cell, heading);
        size_t round = ahead == NO_CELL ? ahead : held_across(held, ahead, side);
        traced[cell] |= (uint8_t)(1 << side);
        if (ahead == NO_CELL) {
            side = heading;
        } else if (round == NO_CELL) {
            cell = ahead;
        } else {
            cell = round;
            side = (heading + 2) % DIRECTIONS;
        }
        if (side != was) {
            buffer_put(path, moves[heading]);
            buffer_number(path, length);
            length = 0;
        }
    }
    buffer_put(path, "z");
}

void canvas_trace(const Canvas *canvas, const IntList *piece, uint8_t *traced, Buffer *path)
{
    for (size_t i = 0; i < piece->count; i++)
        for (Direction side = 0; side < DIRECTIONS; side++) {
            size_t cell = piece->at[i];
            if (!(traced[cell] >> side & 1) && held_across(&canvas->held, cell, side) == NO_CELL)
                trace(&canvas->held, traced, cell, side, path);
        }
}
