#include "list.h"

#include <stdlib.h>

#include "base/label.h"
#include "base/memory.h"
#include "core/parse.h"
#include "layout/clean.h"

enum { MOST_NUMBERS = 7 };

typedef struct {
    size_t count;
    int64_t value[MOST_NUMBERS]; /* the first few, held within 2^62 of 0 */
    bool has_words, has_fraction;
} Numbers;

typedef struct {
    int64_t row, col; /* as written, less the base */
} Place;

typedef struct {
    const ReadOptions *wanted;
    HeldBoard *held;
    Faults *faults;
    uint64_t line, tiles;
    uint64_t *lines; /* of each tile */
    size_t capacity;
    bool beyond_by_one, at_zero, before_by_one;
} Listing;

static Numbers scan(Span line)
{
    Numbers numbers = {0};
    for (size_t i = 0, start; i < line.length; i++) {
        numbers.has_words |= is_letter(line.at[i]) || (unsigned char)line.at[i] > 127;
        if (!is_digit(line.at[i]))
            continue;
        for (start = i; i + 1 < line.length && is_digit(line.at[i + 1]);)
            i++;
        bool after_digit = start > 1 && is_digit(line.at[start - 2]);
        bool negative = start && line.at[start - 1] == '-' && !after_digit;
        numbers.has_fraction |= after_digit && line.at[start - 1] == '.';
        uint64_t digits;
        parse_digits((Span){line.at + start, i + 1 - start}, &digits);
        int64_t value = (int64_t)MIN(digits, MAX_SIDE);
        if (numbers.count++ < MOST_NUMBERS)
            numbers.value[numbers.count - 1] = negative ? -value : value;
    }
    return numbers;
}

static void listed_places(const Numbers *numbers, int64_t base, Place places[3])
{
    const int64_t *value = numbers->value + numbers->count - 6;
    for (size_t i = 0; i < 3; i++)
        places[i] = (Place){value[2 * i] - base, value[2 * i + 1] - base};
}

static bool touch(Place a, Place b)
{
    return (a.row == b.row && (a.col == b.col + 1 || b.col == a.col + 1)) ||
           (a.col == b.col && (a.row == b.row + 1 || b.row == a.row + 1));
}

/* What is wrong with these three cells as a tile, or NULL. */
static const char *misshape(const Place p[3])
{
    for (size_t i = 0; i < 3; i++)
        if (p[i].row == p[(i + 1) % 3].row && p[i].col == p[(i + 1) % 3].col)
            return "the tile names one cell twice";
    if (touch(p[0], p[1]) + touch(p[1], p[2]) + touch(p[0], p[2]) < 2)
        return "the tile's 3 cells do not hang together";
    if ((p[0].row == p[1].row && p[1].row == p[2].row) ||
        (p[0].col == p[1].col && p[1].col == p[2].col))
        return "the tile is 3 cells in a straight line, not an L";
    return NULL;
}

static bool is_corner_line(const Numbers *numbers)
{
    return numbers->count == 3 && numbers->value[2] >= 1 && numbers->value[2] <= 4;
}

const char *list_advice(Span line)
{
    Numbers numbers = scan((Span){line.at, MIN(line.length, 200)});
    Place places[3];
    if (is_corner_line(&numbers) && !numbers.has_words)
        return "if each line is a tile as ROW COL SHAPE, use --from corners with --size";
    if (numbers.count != 6 && numbers.count != 7)
        return NULL;
    listed_places(&numbers, 0, places);
    return misshape(places) ? NULL : "the lines look like a tile list: use --from list with --size";
}

static bool is_on_board(const Listing *list, Place place)
{
    return size_has(list->wanted->size, (Cell){(uint64_t)place.row, (uint64_t)place.col});
}

static size_t index_of(const Listing *list, Place place)
{
    return (size_t)place.row * list->held->cols + (size_t)place.col;
}

/* Reports the first thing that is wrong with a tile, and says whether there is one. */
static bool report_tile(Listing *list, const Place places[3])
{
    int64_t base = list->wanted->base;
    for (size_t i = 0; i < 3; i++)
        if (!is_on_board(list, places[i])) {
            faults_add(list->faults, FAULT_OUTSIDE, NOWHERE, list->line,
                       "the tile's cell %" PRId64 ",%" PRId64 " is off the " SIZE_FORMAT " board",
                       places[i].row + base, places[i].col + base, SIZE_ARGS(list->wanted->size));
            return true;
        }
    for (size_t i = 0; i < 3; i++) {
        Cell cell = {(uint64_t)places[i].row, (uint64_t)places[i].col};
        uint64_t other;
        if (misshape(places)) {
            faults_add(list->faults, FAULT_SHAPE, cell, list->line, "%s", misshape(places));
            return true;
        }
        if (label_number(list->held->labels[index_of(list, places[i])], &other)) {
            faults_add(list->faults, FAULT_OVERLAP, cell, list->line,
                       "an overlap: the tile on line %" PRIu64 " covers it already",
                       list->lines[other - 1]);
            return true;
        }
    }
    return false;
}

static void note_range(Listing *list, Place place)
{
    Size size = list->wanted->size;
    list->at_zero |= place.row == 0 || place.col == 0;
    list->before_by_one |= place.row == -1 || place.col == -1;
    list->beyond_by_one |= (uint64_t)place.row == size.rows || (uint64_t)place.col == size.cols;
}

/* A wrong tile still takes the free cells that it names, so that they are not gaps as well. */
static void place_tile(Listing *list, const Place places[3])
{
    HeldBoard *held = list->held;
    list->lines =
        reserve(list->lines, &list->capacity, (size_t)list->tiles + 1, sizeof *list->lines);
    list->lines[list->tiles++] = list->line;
    bool wrong = report_tile(list, places);
    Label label = label_of_number(list->tiles);
    for (size_t i = 0; i < 3; i++) {
        note_range(list, places[i]);
        if (!is_on_board(list, places[i]))
            continue;
        size_t at = index_of(list, places[i]);
        held->cells[at] |= (uint8_t)(CELL_COVERED | wrong * CELL_NOTED);
        if (!held->labels[at])
            held->labels[at] = label;
    }
    for (size_t i = 0; i < 3; i++) {
        size_t at = index_of(list, places[i]);
        if (!is_on_board(list, places[i]) || held->labels[at] != label)
            continue;
        if (places[i].col && held->labels[at - 1] == label)
            held->cells[at] |= CELL_LEFT;
        if (places[i].row && held->labels[at - held->cols] == label)
            held->cells[at] |= CELL_UP;
    }
}

/* Each takes one line, and returns whether it was a tile. */
static bool take_listed(Listing *list, const Numbers *numbers, Error *error)
{
    Place places[3];
    if (numbers->count <= 4)
        return false;
    if (numbers->count != 6 && numbers->count != 7)
        return fail(error, list->line,
                    "the line has %zu numbers; a tile is 6, or 7 with a running number",
                    numbers->count);
    listed_places(numbers, list->wanted->base, places);
    place_tile(list, places);
    return true;
}

static bool take_corner(Listing *list, const Numbers *numbers, bool first, Error *error)
{
    if (numbers->has_words || !numbers->count || (first && numbers->count == 1))
        return false;
    if (numbers->count != 3 || numbers->has_fraction)
        return fail(error, list->line, "the line is not three whole numbers, ROW COL SHAPE");
    if (!is_corner_line(numbers)) {
        faults_add(list->faults, FAULT_SHAPE, NOWHERE, list->line,
                   "there is no shape %" PRId64 "; they are 1 to 4", numbers->value[2]);
        return true;
    }
    int64_t missing = numbers->value[2] - 1, base = list->wanted->base;
    Place bend = {numbers->value[0] - base, numbers->value[1] - base};
    Place places[3] = {bend,
                       {bend.row + (missing / 2 ? 1 : -1), bend.col},
                       {bend.row, bend.col + (missing % 2 ? 1 : -1)}};
    place_tile(list, places);
    return true;
}

/* The wanted holes where they are free; failing that, the one free cell. */
static void find_holes(const Listing *list)
{
    const ReadOptions *wanted = list->wanted;
    HeldBoard *held = list->held;
    size_t area = held->rows * held->cols, found = 0;
    for (size_t i = 0; i < wanted->hole_count; i++) {
        size_t at = (size_t)(wanted->holes[i].row * held->cols + wanted->holes[i].col);
        if (!held->cells[at]) {
            held->cells[at] = CELL_HOLE;
            found++;
        }
    }
    uint8_t *gap = memchr(held->cells, 0, area);
    if (!found && gap && !memchr(gap + 1, 0, area - (size_t)(gap - held->cells) - 1))
        *gap = CELL_HOLE;
}

bool list_read(Input *input, const ReadOptions *wanted, HeldBoard *held, Faults *faults,
               Hints *hints)
{
    *held = held_blank(wanted->size);
    held->labels = allocate(held->rows * held->cols, sizeof(Label));
    Listing list = {.wanted = wanted, .held = held, .faults = faults};
    Cleaner cleaner = {.input = input, .flat = true};
    bool any_tile = false, first = true;
    for (Span line; clean_line(&cleaner, &line);) {
        Numbers numbers = scan(line);
        list.line = cleaner.line;
        if (wanted->from == FROM_LIST ? take_listed(&list, &numbers, &input->error)
                                      : take_corner(&list, &numbers, first, &input->error))
            any_tile = true;
        else if (span_trim(line).length)
            hints_note_text(hints, list.line);
        first &= numbers.has_words || !numbers.count;
    }
    free(cleaner.text);
    free(list.lines);
    if (!wanted->base && list.beyond_by_one && !list.at_zero)
        hints->advice = "the list seems to count from 1: try --base 1";
    else if (wanted->base && list.before_by_one && !list.beyond_by_one)
        hints->advice = "the list seems to count from 0: try --base 0";
    find_holes(&list);
    bool needs_no_tile = held->rows * held->cols == MAX(wanted->hole_count, 1);
    return !input->error.status && (any_tile || needs_no_tile);
}
