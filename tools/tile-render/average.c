#include "average.h"

#include <stdlib.h>

/* Red, green and blue are summed side by side in one word, so many cells at a time. */
enum { LANE = 21, MOST_AT_ONCE = 1 << (LANE - 8) };

/* The paints as they are summed. Looking up two cells at once halves the work on a large board. */
static struct {
    bool is_filled;
    uint64_t of_one[PAINTS], of_pair[256 * PAINTS];
    double middle[3]; /* the mean of the four orientations */
} colours;

enum { MOST_GAIN = 8 };
static const double most_departure = 60; /* which keeps clear of white and of red */

static Dealer dealer(uint64_t cells, uint64_t samples)
{
    return (Dealer){
        .each = cells / samples, .extra = cells % samples, .samples = samples, .debt = 0};
}

static uint64_t deal(Dealer *dealer)
{
    dealer->debt += dealer->extra;
    bool one_more = dealer->debt >= dealer->samples;
    dealer->debt -= one_more ? dealer->samples : 0;
    return dealer->each + one_more;
}

/* Two neighbouring paints as one index, in the machine's byte order. */
static inline uint16_t pair_at(const Paint *paint)
{
    uint16_t pair;
    memcpy(&pair, paint, sizeof pair);
    return pair;
}

static uint64_t in_lanes(size_t paint)
{
    const uint8_t *rgb = palette[paint].rgb;
    return rgb[0] | (uint64_t)rgb[1] << LANE | (uint64_t)rgb[2] << 2 * LANE;
}

static void fill_colours(void)
{
    for (size_t first = 0; first < PAINTS; first++) {
        colours.of_one[first] = in_lanes(first);
        for (size_t second = 0; second < PAINTS; second++) {
            const Paint pair[] = {(Paint)first, (Paint)second};
            colours.of_pair[pair_at(pair)] = in_lanes(first) + in_lanes(second);
        }
    }
    for (unsigned i = 0; i < 3; i++)
        for (unsigned shape = 0; shape < SHAPES; shape++)
            colours.middle[i] += palette[PAINT_ORIENTATION + shape].rgb[i] / 4.0;
    colours.is_filled = true;
}

Average average_for(const Frame *frame, const Scheme *scheme, Size samples)
{
    size_t width = (size_t)samples.cols;
    Dealer cols = dealer(frame->view.size.cols, width);
    Average average = {.width = width,
                       .is_grey = frame->asked == SCHEME_NONE,
                       .edge = allocate(width + 1, sizeof(size_t)),
                       .rows = dealer(frame->view.size.rows, samples.rows)};
    bool fits_lanes = average.rows.each + 1 <= MOST_AT_ONCE / (cols.each + 1);
    if (fits_lanes)
        average.lanes = allocate(width, sizeof *average.lanes);
    else
        average.sum = allocate(width, sizeof *average.sum);
    /* The mean of n by n cells strays about 1/n as far from the overall mean as one cell does. */
    average.gain =
        scheme->kind == SCHEME_ORIENTATION ? (unsigned)MIN((cols.each + 1) / 2, MOST_GAIN) : 1;
    if (!colours.is_filled)
        fill_colours();
    for (size_t x = 0; x < width; x++)
        average.edge[x + 1] = average.edge[x] + (size_t)deal(&cols);
    average.rows_wanted = deal(&average.rows);
    return average;
}

void average_free(Average *average)
{
    free(average->edge);
    free(average->lanes);
    free(average->sum);
}

static uint64_t sum_of(const Paint *paint, size_t count)
{
    uint64_t sum = 0;
    for (; count >= 4; count -= 4, paint += 4)
        sum += colours.of_pair[pair_at(paint)] + colours.of_pair[pair_at(paint + 2)];
    for (; count; count--)
        sum += colours.of_one[*paint++];
    return sum;
}

static inline unsigned lane_of(uint64_t sum, unsigned channel)
{
    return sum >> channel * LANE & ((1 << LANE) - 1);
}

static inline void add_to_sample(const Average *average, size_t x, const Paint *paint)
{
    size_t col = average->edge[x], end = average->edge[x + 1];
    if (average->lanes) {
        average->lanes[x] += sum_of(paint + col, end - col);
        return;
    }
    for (; col < end; col += MOST_AT_ONCE) {
        uint64_t sum = sum_of(paint + col, MIN(end - col, MOST_AT_ONCE));
        for (unsigned i = 0; i < 3; i++)
            average->sum[x][i] += lane_of(sum, i);
    }
}

/* Gives a sample's red, green and blue, and empties it for the next line. */
static inline void take_sums(const Average *average, size_t x, double sums[3])
{
    for (unsigned i = 0; i < 3; i++)
        sums[i] = average->lanes ? lane_of(average->lanes[x], i) : (double)average->sum[x][i];
    if (average->lanes)
        average->lanes[x] = 0;
    else
        memset(average->sum[x], 0, sizeof average->sum[x]);
}

void average_mark(Average *average, const PaintedRow *painted, uint8_t *marks)
{
    static const uint8_t mark_of[PAINTS] = {[PAINT_BAD] = HAS_BAD,
                                            [PAINT_UNCOVERED] = HAS_UNCOVERED,
                                            [PAINT_HOLE] = HAS_HOLE,
                                            [PAINT_OUTSIDE] = HAS_HOLE};
    const Paint *paint = painted->paint;
    if (painted->row->full && !painted->any_bad)
        return;
    const size_t *edge = average->edge;
    uint8_t all = 0;
    for (size_t x = 0, width = average->width, col = 0; x < width; x++) {
        uint8_t found = mark_of[paint[col++]];
        for (size_t end = edge[x + 1]; col < end; col++)
            found |= mark_of[paint[col]];
        marks[x] |= found;
        all |= found;
    }
    average->all_marks |= all;
}

/* Moves one channel of a mean of orientations further from the mean of all four. */
static inline uint8_t with_contrast(double mean, double middle, unsigned gain)
{
    double departure = (mean - middle) * gain;
    return (uint8_t)(middle + MAX(MIN(departure, most_departure), -most_departure));
}

static inline void finish_sample(const Average *average, size_t x, uint8_t rgb[3], bool is_marked)
{
    double cells = (double)((average->edge[x + 1] - average->edge[x]) * average->rows_summed);
    double share = 1 / cells, sums[3];
    take_sums(average, x, sums);
    for (unsigned i = 0; i < 3; i++) {
        double mean = sums[i] * share;
        rgb[i] = average->gain > 1 && !is_marked
                     ? with_contrast(mean, colours.middle[i], average->gain)
                     : (uint8_t)((unsigned)(2 * mean + 1) / 2);
    }
}

/* Copies the colours of the samples from `x` on that are one cell wide, and returns their end. */
static size_t copy_single_cells(const Average *average, size_t x, const Paint *paint, uint8_t *rgb)
{
    const size_t *edge = average->edge;
    /* A whole Colour is one move, and the next sample mends the fourth byte. */
    for (size_t col = edge[x], width = average->width; x < width && edge[x + 1] == col + 1;
         x++, col++)
        memcpy(rgb + 3 * x, &palette[paint[col]], sizeof(Colour));
    return x;
}

static void finish_line(const Average *average, const Paint *paint, uint8_t *restrict rgb,
                        const uint8_t *marks)
{
    size_t width = average->width;
    /* On a board that is just too large for the picture, most samples are a single cell. */
    bool may_be_single = average->rows_summed == 1 && average->gain == 1;
    for (size_t x = 0; x < width; x++) {
        if (may_be_single && (x = copy_single_cells(average, x, paint, rgb)) == width)
            break;
        add_to_sample(average, x, paint);
        finish_sample(average, x, rgb + 3 * x, marks[x]);
    }
    for (size_t x = 0; average->is_grey && x < width; x++)
        rgb[3 * x + 1] = rgb[3 * x + 2] = rgb[3 * x];
}

bool average_add(Average *average, const PaintedRow *painted, uint8_t *rgb, const uint8_t *marks)
{
    if (++average->rows_summed < average->rows_wanted) {
        for (size_t x = 0, width = average->width; x < width; x++)
            add_to_sample(average, x, painted->paint);
        return false;
    }
    finish_line(average, painted->paint, rgb, marks);
    average->rows_wanted = deal(&average->rows);
    average->rows_summed = 0;
    return true;
}
