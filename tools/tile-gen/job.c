#include "job.h"

#include "build/quarters.h"
#include "build/rectangle.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "count/sample.h"
#include "pace.h"
#include "search/all.h"
#include "search/fill.h"
#include "search/shuffle.h"
#include "tile/base/memory.h"
#include "tile/parse.h"
#include "tile/recursion.h"

static void write_region(Writer *writer, const Region *region)
{
    progress_make_way();
    writer_begin(writer, &(Board){.size = {region->rows, region->cols}}, region->holes > 1);
    for (size_t row = 0; row < region->rows; row++) {
        char *labels = writer_labels(writer);
        for (size_t col = 0; col < region->cols; col++)
            labels[col] = region_label(region, (Cell){row, col}, (Cell){0, 0});
        writer_put_labels(writer);
    }
    writer_end(writer);
}

typedef struct {
    Writer *writer;
    const Region *region;
    uint64_t left; /* boards */
} Enumeration;

static bool write_listed(void *context)
{
    Enumeration *enumeration = context;
    write_region(enumeration->writer, enumeration->region);
    return --enumeration->left;
}

static void write_random(Job *job, Region *region)
{
    Region blank = region_copy(region);
    region_clear(&blank);
    Sampler *sampler = sampler_new(&blank);
    region_free(&blank);
    if (!sampler && !job->has_said_not_uniform) {
        progress_clear();
        cli_warn("this board is too large for an exact draw, so --random shuffles one tiling: "
                 "the result is not uniform, and no sample for statistics");
        job->has_said_not_uniform = true;
    }
    uint64_t boards = MAX(job->limit, 1);
    for (uint64_t i = 0; i < boards && pace_report("drawing", i, boards); i++) {
        if (sampler)
            sampler_draw(sampler, region, &job->random);
        else if (!shuffle_tiles(region, &job->random))
            break;
        write_region(&job->writer, region);
    }
    if (sampler)
        sampler_free(sampler);
}

static bool write_count(Machine machine, Region *region, Error *error)
{
    Number count;
    if (!count_region(machine, region, &count, error))
        return false;
    progress_clear();
    number_print(&count, stdout);
    putchar('\n');
    number_free(&count);
    return true;
}

static bool fail_to_color(const char *other, Error *error)
{
    return fail(error, 0,
                "-f colors is for the divide-and-conquer tiling of a 2^k square, and %s: three "
                "colours are not enough for every tiling",
                other);
}

bool job_region(Job *job, Region *region, Error *error)
{
    if (job->writer.format->cells == CELLS_COLORED && job->mode != MAKE_COUNT)
        return fail_to_color("a search may find any other", error);
    progress_start();
    pace_start(job->seconds, progress_show);
    if (job->mode == MAKE_COUNT)
        return write_count(job->machine, region, error);
    Error why;
    if (job->mode != MAKE_BLANK && !fill_region(region, &why))
        return pace_was_in_time(error) && fail_as(error, STATUS_NO, "no tiling: %s", why.text);
    if (job->mode <= MAKE_BLANK) {
        write_region(&job->writer, region);
        return true;
    }
    if (job->mode == MAKE_ALL)
        visit_all(region, write_listed,
                  &(Enumeration){&job->writer, region, job->limit ? job->limit : UINT64_MAX});
    else
        write_random(job, region);
    return pace_was_in_time(error);
}

static bool search_rectangle(Job *job, const Request *request, Error *error)
{
    Size size = request->size;
    if ((job->mode == MAKE_COUNT &&
         !count_is_narrow_enough(job->machine, MIN(size.rows, size.cols), error)) ||
        !check_held(size, error))
        return false;
    Region region = region_of_request(request);
    region.base = job->base;
    bool done = job_region(job, &region, error);
    region_free(&region);
    return done;
}

static void write_blank(const Request *request, Window window, Writer *writer)
{
    for (uint64_t row = 0; row < window.size.rows; row++) {
        char *labels = memset(writer_labels(writer), '.', (size_t)window.size.cols);
        if (request->has_hole && window_has(window, request->hole) &&
            request->hole.row == window.at.row + row)
            labels[request->hole.col - window.at.col] = '#';
        writer_put_labels(writer);
    }
}

static bool check_window(const Job *job, Size size, Window window, Error *error)
{
    if (!window_fits(window, size))
        return fail(error, 0,
                    "the " SIZE_FORMAT " window at " CELL_FORMAT " does not fit in the " SIZE_FORMAT
                    " board",
                    SIZE_ARGS(window.size), CELL_ARGS(window.at, job->base), SIZE_ARGS(size));
    return window.size.cols <= MAX_COLS || fail(error, 0,
                                                "a row has at most 2^24 columns, not %" PRIu64
                                                "; --window writes a part of a wider board",
                                                window.size.cols);
}

static bool check_numbering(Size size, Window window, Error *error)
{
    if (is_power_square(size))
        return quarters_can_number(size.rows, window) ||
               fail(error, 0,
                    "the tile numbers in this window do not fit in 64 bits; use -f tiling");
    return size_equal(window.size, size) ||
           fail(error, 0,
                "this board's tiles are numbered in reading order, which a window cannot know; "
                "use -f tiling, or a 2^k square");
}

static bool write_rectangle(Job *job, const Request *request, Window window, Error *error)
{
    Writer *writer = &job->writer;
    if (writer_is_numbered(writer) && job->mode == MAKE_ONE &&
        !check_numbering(request->size, window, error))
        return false;
    writer_begin(writer,
                 &(Board){.size = window.size,
                          .is_window = job->has_window,
                          .at = window.at,
                          .whole = request->size},
                 false);
    if (job->mode == MAKE_BLANK)
        write_blank(request, window, writer);
    else if (is_power_square(request->size))
        quarters_write(request->size.rows, request->hole, window, writer);
    else
        rectangle_write(request, window, writer, error);
    writer_end(writer);
    return !error->status;
}

static bool fail_without_tiling(Size size, const Error *why, Error *error)
{
    char hint[80] = "";
    if (size.rows == size.cols && size.rows <= 16 && !is_power_square(size))
        snprintf(hint, sizeof hint, " (SIZE is the side; for a side of %u, write 2^%u)",
                 1u << size.rows, (unsigned)size.rows);
    return fail_as(error, STATUS_NO, SIZE_FORMAT " has no tiling: %s%s", SIZE_ARGS(size), why->text,
                   hint);
}

bool job_rectangle(Job *job, const Request *request, Error *error)
{
    bool streams = job->mode <= MAKE_BLANK;
    Window window = job->has_window ? job->window : (Window){{0, 0}, request->size};
    if (streams && !check_window(job, request->size, window, error))
        return false;
    if (streams && job->writer.format->cells == CELLS_COLORED && !is_power_square(request->size))
        return fail_to_color("this board is no such square", error);
    Error why;
    if (job->mode == MAKE_BLANK || rectangle_has_tiling(request, job->base, &why))
        return streams ? write_rectangle(job, request, window, error)
                       : search_rectangle(job, request, error);
    if (job->mode != MAKE_COUNT)
        return fail_without_tiling(request->size, &why, error);
    puts("0");
    return true;
}

bool job_rectangle_with_holes(Job *job, const Expected *board, Error *error)
{
    if (job->has_window)
        return fail(error, 0, "--window does not go with several holes, which need a search");
    if (!check_held(board->size, error))
        return false;
    Region region = region_new(board->size);
    region.base = job->base;
    for (; region.holes < board->hole_count; region.holes++)
        region.cells[region_spot(&region, board->holes[region.holes])] = HOLE;
    bool done = job_region(job, &region, error);
    region_free(&region);
    return done;
}
