/* The overview in SVG: nested Ls or averages, then the hole's ring, then the faults. */
#include "document.h"
#include "vector.h"

/* One path for each paint. Crisp edges keep seams from showing between its rectangles. */
static void print_blocks(const Blocks *blocks)
{
    Size size = blocks->grid.size;
    for (unsigned paint = 0; paint < PAINTS; paint++) {
        if (!memchr(blocks->paint, (int)paint, (size_t)(size.rows * size.cols)))
            continue;
        svg_tag("path", palette[paint].rgb, NULL);
        fputs(" shape-rendering=\"crispEdges\" d=\"", stdout);
        for (Stretch run = {0}; next_stretch(&run, blocks->paint, size, 1, UINT8_MAX);) {
            uint64_t left = blocks_edge(blocks, run.col, true);
            if (blocks->paint[run.first] == paint)
                printf("M%" PRIu64 " %" PRIu64 "H%" PRIu64 "V%" PRIu64 "H%" PRIu64 "z", left,
                       blocks_edge(blocks, run.row, false),
                       blocks_edge(blocks, run.col + run.end - run.first, true),
                       blocks_edge(blocks, run.row + 1, false), left);
        }
        puts("\"/>");
    }
}

/* One path for each weight. In an animation the largest Ls come first. */
static void print_walls(const Blocks *blocks)
{
    const Frame *frame = blocks->frame;
    svg_tag("g", NULL, frame->lines->outline.rgb);
    puts(" fill=\"none\" stroke-linecap=\"square\">");
    for (const Wall *wall = blocks->walls, *end = wall + blocks->wall_count; wall < end;) {
        unsigned weight = wall->weight;
        svg_show_from(frame, lowest_bit(whole_size(frame->board).rows) - blocks->level - weight);
        printf("<path stroke-width=\"%g\" stroke-opacity=\"%g\" d=\"",
               wall_width(blocks, weight) / pixels_a_cell(frame), wall_opacity(weight));
        for (; wall < end && wall->weight == weight; wall++) {
            bool is_upright = wall->from.col == wall->to.col;
            printf("M%" PRIu64 " %" PRIu64 "%c%" PRIu64, wall->from.col, wall->from.row,
                   is_upright ? 'V' : 'H', is_upright ? wall->to.row : wall->to.col);
        }
        puts("\"/>");
    }
    svg_show_from(frame, 0);
    printf("<rect width=\"%" PRIu64 "\" height=\"%" PRIu64 "\" stroke-width=\"%g\"/>\n</g>\n",
           frame->view.size.cols, frame->view.size.rows,
           svg_border_stroke(frame, wall_width(blocks, BORDER_WEIGHT) / pixels_a_cell(frame)));
}

/* Opens a group whose unit is a sample, in which a stroke along a row fills its samples. */
static void begin_samples(const Overview *overview)
{
    Size size = overview->frame->view.size, samples = overview->samples;
    printf("<g transform=\"scale(%.9g %.9g) translate(0 0.5)\" shape-rendering=\"crispEdges\" "
           "fill=\"none\">\n",
           (double)size.cols / (double)samples.cols, (double)size.rows / (double)samples.rows);
}

static void print_averages(const Overview *overview)
{
    begin_samples(overview);
    for (Stretch run = {0}; next_stretch(&run, overview->rgb, overview->samples, 3, UINT8_MAX);) {
        svg_tag("path", NULL, overview->rgb + 3 * run.first);
        printf(" d=\"M%zu %zuh%zu\"/>\n", run.col, run.row, run.end - run.first);
    }
    puts("</g>");
}

static void print_hole_ring(const Overview *overview)
{
    HoleRing ring;
    double scale = 1 / pixels_a_cell(overview->frame);
    Cell hole = overview->blocks.hole, at = overview->frame->view.at;
    for (int is_black = 0; is_black < 2 && overview_hole_ring(overview, &ring); is_black++)
        printf("<circle cx=\"%" PRIu64 ".5\" cy=\"%" PRIu64
               ".5\" r=\"%g\" fill=\"none\" stroke=\"#%s\" stroke-width=\"%g\"/>\n",
               hole.col - at.col, hole.row - at.row, ring.radius * scale,
               is_black ? "000000" : "ffffff", (is_black ? 1 : 2.6) * ring.width * scale);
}

static void print_fresh_dots(const Overview *overview)
{
    double scale = 1 / pixels_a_cell(overview->frame);
    for (FreshDot dot = {0}; overview_next_dot(overview, &dot);) {
        svg_tag("circle", palette[PAINT_FRESH].rgb, NULL);
        printf(" cx=\"%g\" cy=\"%g\" r=\"%g\"/>\n", dot.x * scale, dot.y * scale,
               dot.radius * scale);
    }
}

/* The samples that have this mark, in the paint that goes with it. */
static void print_marked(const Overview *overview, uint8_t mark, Paint paint)
{
    bool any = false;
    for (Stretch run = {0}; next_stretch(&run, overview->marks, overview->samples, 1, mark);) {
        if (!(overview->marks[run.first] & mark))
            continue;
        if (!any)
            svg_tag("path", NULL, palette[paint].rgb);
        printf("%sM%zu %zuh%zu", any ? "" : " d=\"", run.col, run.row, run.end - run.first);
        any = true;
    }
    fputs(any ? "\"/>\n" : "", stdout);
}

/* Whether an earlier fault is so near that its ring will do. */
static bool has_fault_before(const Overview *overview, size_t at, size_t reach)
{
    size_t cols = (size_t)overview->samples.cols, row = at / cols, col = at % cols;
    for (size_t r = row - MIN(row, reach); r <= row; r++)
        for (size_t c = col - MIN(col, reach); c < MIN(col + reach + 1, cols) && r * cols + c < at;
             c++)
            if (overview->marks[r * cols + c] & overview_faults(overview))
                return true;
    return false;
}

static void print_faults(const Overview *overview)
{
    const Frame *frame = overview->frame;
    size_t cols = (size_t)overview->samples.cols;
    double radius = MAX(2.5, (double)MAX(overview->samples.rows, cols) *
                                 (double)overview_fault_radius(overview) /
                                 (double)MAX(frame->pixels.rows, frame->pixels.cols));
    begin_samples(overview);
    if (overview->is_nested && !frame->is_unfinished)
        print_marked(overview, HAS_UNCOVERED, PAINT_UNCOVERED);
    print_marked(overview, HAS_BAD, PAINT_BAD);
    for (size_t row = 0, i = 0; row < overview->samples.rows; row++)
        for (size_t col = 0; col < cols; col++, i++) {
            if (!(overview->marks[i] & overview_faults(overview)) ||
                has_fault_before(overview, i, (size_t)radius / 2))
                continue;
            svg_tag("rect", NULL, palette[PAINT_BAD].rgb);
            printf(" x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" stroke-width=\"%g\"/>\n",
                   (double)col + 0.5 - radius, (double)row - radius, 2 * radius, 2 * radius,
                   radius / 4);
        }
    puts("</g>");
}

void svg_print_far(const Overview *overview)
{
    const Frame *frame = overview->frame;
    Legend legend =
        overview->is_nested
            ? legend_for(frame, overview->blocks.scheme, overview->blocks.level)
            : legend_for(frame, frame->asked == SCHEME_NONE ? SCHEME_NONE : overview->scheme, 0);
    svg_begin(frame, &legend,
              overview->is_nested
                  ? wall_width(&overview->blocks, BORDER_WEIGHT) / pixels_a_cell(frame)
                  : 0);
    if (overview->is_nested) {
        print_blocks(&overview->blocks);
        print_walls(&overview->blocks);
    } else {
        print_averages(overview);
    }
    print_fresh_dots(overview);
    print_hole_ring(overview);
    print_faults(overview);
    svg_end(frame, &legend);
}
