#include "list.h"

#include <stdlib.h>

#include "listed.h"
#include "tile/base/memory.h"

typedef struct {
    const Expected *expected;
    int64_t base;
    HeldBoard *held;
    Faults *faults;
    uint64_t line, tiles;
    uint64_t *lines; /* of each tile */
    size_t capacity;
    bool beyond_by_one, at_zero, before_by_one;
} Placer;

static Cell cell_at(Place place)
{
    return (Cell){(uint64_t)place.row, (uint64_t)place.col};
}

static bool is_on_board(const Placer *list, Place place)
{
    return size_has(list->held->board.size, cell_at(place));
}

static size_t index_of(const Placer *list, Place place)
{
    return (size_t)place.row * list->held->cols + (size_t)place.col;
}

/* Reports the first thing that is wrong with a tile, and says whether there is one. */
static bool report_tile(Placer *list, const Place places[3])
{
    int64_t base = list->base;
    for (size_t i = 0; i < 3; i++)
        if (!is_on_board(list, places[i])) {
            faults_add(list->faults, FAULT_OUTSIDE, NOWHERE, list->line,
                       "the tile's cell %" PRId64 ",%" PRId64 " is off the " SIZE_FORMAT " board",
                       places[i].row + base, places[i].col + base,
                       SIZE_ARGS(list->held->board.size));
            return true;
        }
    const char *misshape = listed_misshape(places);
    if (misshape) {
        faults_add(list->faults, FAULT_SHAPE, cell_at(places[0]), list->line, "%s", misshape);
        return true;
    }
    for (size_t i = 0; i < 3; i++) {
        uint64_t other;
        if (label_number(list->held->labels[index_of(list, places[i])], &other)) {
            faults_add(list->faults, FAULT_OVERLAP, cell_at(places[i]), list->line,
                       "an overlap: the tile on line %" PRIu64 " covers it already",
                       list->lines[other - 1]);
            return true;
        }
    }
    return false;
}

static void note_range(Placer *list, Place place)
{
    Size size = list->held->board.size;
    list->at_zero |= place.row == 0 || place.col == 0;
    list->before_by_one |= place.row == -1 || place.col == -1;
    list->beyond_by_one |= (uint64_t)place.row == size.rows || (uint64_t)place.col == size.cols;
}

/* A wrong tile still takes the free cells that it names, so that they are not gaps as well. */
static void place_tile(Placer *list, const Place places[3])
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

static void take_tile(void *context, const ListedTile *tile)
{
    Placer *list = context;
    Place places[3];
    list->line = tile->line;
    for (size_t i = 0; i < 3; i++)
        places[i] = (Place){tile->places[i].row - list->base, tile->places[i].col - list->base};
    if (tile->has_no_shape)
        faults_add(list->faults, FAULT_SHAPE, NOWHERE, tile->line,
                   "there is no shape %" PRId64 "; they are 1 to 4", tile->places[0].row);
    else
        place_tile(list, places);
}

/* The expected holes where they are free; failing that, the one free cell. */
static void find_holes(const Placer *list)
{
    const Expected *expected = list->expected;
    HeldBoard *held = list->held;
    size_t area = held_area(held), found = 0;
    for (size_t i = 0; i < expected->hole_count; i++) {
        size_t at = held_index(held, expected->holes[i]);
        if (held_has(held, expected->holes[i]) && !held->cells[at]) {
            held->cells[at] = CELL_HOLE;
            found++;
        }
    }
    uint8_t *gap = memchr(held->cells, 0, area);
    if (!found && gap && !memchr(gap + 1, 0, area - (size_t)(gap - held->cells) - 1))
        *gap = CELL_HOLE;
}

bool list_read(Input *input, const ReadOptions *options, HeldBoard *held, Faults *faults,
               Hints *hints)
{
    unsigned base = list_base(options);
    *held = held_blank(size_to_read(options));
    held->labels = allocate(held_area(held), sizeof(Label));
    Placer list = {.expected = &options->expected, .base = base, .held = held, .faults = faults};
    bool any_tile = listed_read(input, options, hints, (TileSink){take_tile, &list, false});
    free(list.lines);
    if (!base && list.beyond_by_one && !list.at_zero)
        hints->advice = "the list seems to count from 1: try --base 1";
    else if (base && list.before_by_one && !list.beyond_by_one)
        hints->advice = "the list seems to count from 0: try --base 0";
    find_holes(&list);
    bool needs_no_tile = held_area(held) == MAX(options->expected.hole_count, 1);
    return !input->error.status && (any_tile || needs_no_tile);
}
