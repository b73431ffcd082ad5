/* One picture of a board: what is in view, how large it is drawn, and what goes on it. */
#ifndef FRAME_H
#define FRAME_H

#include "cli/write/conversion.h"
#include "import/reader.h"
#include "scheme.h"
#include "steps.h"

typedef struct {
    Reader *reader;     /* for its options, and for faults that the rows do not show */
    const Board *board; /* as it is drawn */
    Window view;        /* in the coordinates of the whole board, if this is a window of one */
    bool follows_another;

    uint64_t cell;    /* pixels a cell, or 0 if there are fewer pixels than cells */
    Size pixels;      /* of the board */
    bool is_fitted;   /* by --fit, so that axes and a legend may not add to them */
    bool is_far;      /* cells are too small to outline */
    bool may_nest;    /* from afar, the recursion may be drawn in place of the cells */
    SchemeKind asked; /* by --color-by */
    const LineColours *lines;

    bool labels, axes;
    size_t label_width; /* of the widest label, in a terminal's columns */

    const HeldBoard *held; /* the same cells, or NULL */
    bool is_unfinished;    /* on purpose, so that an uncovered cell is no fault */
    const Steps *steps;    /* NULL unless the board is drawn in steps */
    uint32_t step;
    bool is_animated; /* the one frame shows all the steps */
} Frame;

/* The view in the board's own rows and columns. */
static inline Window frame_own_view(const Frame *frame)
{
    return (Window){cell_from(frame->board->at, frame->view.at), frame->view.size};
}

/* The step that covers a cell of the view. */
static inline uint32_t frame_step_of(const Frame *frame, size_t row, size_t col)
{
    Cell at = frame_own_view(frame).at;
    return frame->steps->step[held_index(frame->held, (Cell){at.row + row, at.col + col})];
}

static inline double pixels_a_cell(const Frame *frame)
{
    return (double)MAX(frame->pixels.rows, frame->pixels.cols) /
           (double)MAX(frame->view.size.rows, frame->view.size.cols);
}

static inline Original frame_original(const Frame *frame)
{
    return (Original){frame->reader, frame->board, frame->view};
}

#endif
