#include "trace.h"

/* The cell across this side, if it is of the same piece and in view. */
static size_t across(const Canvas *canvas, size_t cell, unsigned side)
{
    return canvas->open[cell] & side ? canvas_neighbour(canvas, cell, side) : SIZE_MAX;
}

static unsigned clockwise(unsigned side)
{
    return side == OPEN_DOWN ? OPEN_LEFT : 2 * side;
}

/* Follows an outline clockwise round the piece, from the start of one side of one cell. */
static void trace(const Canvas *canvas, uint8_t *traced, size_t cell, unsigned side)
{
    printf("M%zu %zu", cell % canvas->cols + (side == OPEN_RIGHT || side == OPEN_DOWN),
           cell / canvas->cols + (side == OPEN_DOWN || side == OPEN_LEFT));
    for (size_t length = 1; !(traced[cell] & side); length++) {
        unsigned heading = clockwise(side), was = side;
        size_t ahead = across(canvas, cell, heading),
               round = ahead == SIZE_MAX ? ahead : across(canvas, ahead, side);
        traced[cell] |= (uint8_t)side;
        if (ahead == SIZE_MAX) {
            side = heading;
        } else if (round == SIZE_MAX) {
            cell = ahead;
        } else {
            cell = round;
            side = clockwise(clockwise(heading));
        }
        if (side != was) {
            printf("%c%s%zu", heading & (OPEN_LEFT | OPEN_RIGHT) ? 'h' : 'v',
                   heading & (OPEN_LEFT | OPEN_UP) ? "-" : "", length);
            length = 0;
        }
    }
    putchar('z');
}

void trace_piece(const Canvas *canvas, uint8_t *traced)
{
    for (size_t i = 0; i < canvas->piece.count; i++) {
        size_t cell = canvas->piece.at[i];
        for (unsigned side = OPEN_LEFT; side <= OPEN_DOWN; side *= 2)
            if (!(traced[cell] & side) && across(canvas, cell, side) == SIZE_MAX)
                trace(canvas, traced, cell, side);
    }
}
