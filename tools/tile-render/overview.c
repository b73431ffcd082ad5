#include "overview.h"

#include <stdlib.h>

enum { SMALLEST_RINGED = 32 }; /* pixels */

Overview overview_for(const Frame *frame, const Scheme *scheme, uint64_t most, bool is_raster)
{
    Size samples = frame->cell ? frame->view.size : frame->pixels;
    bool streams = is_raster && !frame->may_nest && samples.rows > most / samples.cols;
    while (!streams && samples.rows > most / samples.cols)
        samples = (Size){(samples.rows + 1) / 2, (samples.cols + 1) / 2};
    size_t kept = (size_t)((streams ? 1 : samples.rows) * samples.cols);
    bool keeps_paints = is_raster && size_equal(samples, frame->view.size);
    return (Overview){.frame = frame,
                      .scheme = scheme->kind,
                      .samples = samples,
                      .streams = streams,
                      .paint = keeps_paints ? allocate(kept, 1) : NULL,
                      .rgb = keeps_paints ? NULL : allocate(kept + 1, 3),
                      .marks = allocate(kept, 1),
                      .average = average_for(frame, scheme, samples),
                      .blocks = blocks_for(frame)};
}

void overview_free(Overview *overview)
{
    free(overview->paint);
    free(overview->rgb);
    free(overview->marks);
    average_free(&overview->average);
    blocks_free(&overview->blocks);
}

bool overview_add(Overview *overview, const PaintedRow *painted)
{
    size_t start = overview_line(overview, overview->lines);
    if (overview->streams && !overview->average.rows_summed)
        memset(overview->marks, 0, (size_t)overview->samples.cols);
    blocks_add_row(&overview->blocks, painted->row);
    average_mark(&overview->average, painted, overview->marks + start);
    if (overview->paint)
        memcpy(overview->paint + start, painted->paint, painted->cols);
    bool is_complete =
        overview->paint || average_add(&overview->average, painted, overview->rgb + 3 * start,
                                       overview->marks + start);
    overview->lines += is_complete;
    return is_complete;
}

void overview_finish(Overview *overview)
{
    overview->is_nested = blocks_finish(&overview->blocks);
}

bool overview_hole_ring(const Overview *overview, HoleRing *ring)
{
    const Frame *frame = overview->frame;
    Cell hole = overview->blocks.hole;
    double side = (double)MAX(frame->pixels.rows, frame->pixels.cols);
    *ring = (HoleRing){.x = ((double)(hole.col - frame->view.at.col) + 0.5) *
                            (double)frame->pixels.cols / (double)frame->view.size.cols,
                       .y = ((double)(hole.row - frame->view.at.row) + 0.5) *
                            (double)frame->pixels.rows / (double)frame->view.size.rows,
                       .radius = MIN(8 + side / 40, side / 6),
                       .width = 1 + side / 300};
    return overview->blocks.holes == 1 && !overview->streams && side >= (double)SMALLEST_RINGED;
}

bool overview_next_dot(const Overview *overview, FreshDot *dot)
{
    const Frame *frame = overview->frame;
    if (!frame->steps || frame->is_animated || frame->steps->fresh.count > MOST_FRESH)
        return false;
    Window view = frame_own_view(frame);
    double scale = pixels_a_cell(frame), side = (double)MAX(frame->pixels.rows, frame->pixels.cols);
    while (dot->next < frame->steps->fresh.count) {
        Cell cell = held_place(frame->held, frame->steps->fresh.at[dot->next++]);
        *dot = (FreshDot){.x = ((double)(cell.col - view.at.col) + 0.5) * scale,
                          .y = ((double)(cell.row - view.at.row) + 0.5) * scale,
                          .radius = 0.75 + side / 200,
                          .next = dot->next};
        if (window_has(view, cell))
            return true;
    }
    return false;
}

size_t overview_fault_radius(const Overview *overview)
{
    uint64_t side = MAX(overview->frame->pixels.rows, overview->frame->pixels.cols);
    return side < SMALLEST_RINGED ? 0 : (size_t)MIN(MIN(6 + side / 64, side / 8), 80);
}
