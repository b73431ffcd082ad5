#include "listed.h"

#include <stdlib.h>

#include "layout/arrays.h"
#include "tile/base/memory.h"

typedef struct {
    Lines lines;
    Numbers numbers;
    TileSink sink;
    unsigned form;
    Nesting nesting;
    size_t tile_numbers; /* how many the first line that is a tile has; 0 before it */
    uint64_t opening;    /* of the latest such line, or else of `short_line` */
    uint64_t short_line; /* one above the first tile that may be part of a tile, or 0 */

    /* Tiles with a line for each cell count only if the text has no line with a whole tile. */
    ListedTile *pending;
    size_t cells, capacity, run; /* all those cells; the latest that no text has parted */
    bool run_has_words;
    uint64_t broken_run; /* the last line of one that is no whole number of tiles */
} Listing;

static bool touch(Place a, Place b)
{
    return (a.row == b.row && (a.col == b.col + 1 || b.col == a.col + 1)) ||
           (a.col == b.col && (a.row == b.row + 1 || b.row == a.row + 1));
}

const char *listed_misshape(const Place places[3])
{
    for (size_t i = 0; i < 3; i++)
        if (places[i].row == places[(i + 1) % 3].row && places[i].col == places[(i + 1) % 3].col)
            return "the tile names one cell twice";
    if (touch(places[0], places[1]) + touch(places[1], places[2]) + touch(places[0], places[2]) < 2)
        return "the tile's 3 cells do not hang together";
    if ((places[0].row == places[1].row && places[1].row == places[2].row) ||
        (places[0].col == places[1].col && places[1].col == places[2].col))
        return "the tile is 3 cells in a straight line, not an L";
    return NULL;
}

static ListedTile tile_of_six(const int64_t *value, uint64_t line)
{
    return (ListedTile){
        {{value[0], value[1]}, {value[2], value[3]}, {value[4], value[5]}}, line, false};
}

static ListedTile tile_of_corner(const int64_t *value, uint64_t line)
{
    int64_t row = value[0], col = value[1], missing = value[2] - 1;
    if (missing < 0 || missing > 3)
        return (ListedTile){{{value[2], 0}}, line, true};
    return (ListedTile){
        {{row, col}, {row + (missing / 2 ? 1 : -1), col}, {row, col + (missing % 2 ? 1 : -1)}},
        line,
        false};
}

static bool is_one_tile(const Numbers *numbers)
{
    return numbers->count == 6 || numbers->count == 7;
}

/* "0.0 0.1 1.0" is a tile in points, and "0.0 0.0 0.0 1.0 1.0 0.0" the same in floating point. */
static void scan_tile(Numbers *numbers, Span line)
{
    numbers_scan(numbers, line, false);
    if (!is_one_tile(numbers) && span_has(line, '.'))
        numbers_scan(numbers, line, true);
}

From listed_format(Span line, ListedTile *tile)
{
    Numbers numbers = {0};
    scan_tile(&numbers, (Span){line.at, MIN(line.length, 200)});
    bool is_corner = numbers.count == 3 && !numbers.has_words;
    *tile = is_corner               ? tile_of_corner(numbers.at, 0)
            : is_one_tile(&numbers) ? tile_of_six(numbers.at + numbers.count - 6, 0)
                                    : (ListedTile){0};
    free(numbers.at);
    for (size_t i = 0; i < 3; i++)
        if (tile->places[i].row < 0 || tile->places[i].col < 0)
            return FROM_AUTO;
    return listed_misshape(tile->places) ? FROM_AUTO : is_corner ? FROM_CORNERS : FROM_LIST;
}

const char *listed_advice(From from)
{
    return from == FROM_LIST ? "the lines look like a tile list: use --from list with --size"
           : from == FROM_CORNERS
               ? "if each line is a tile as ROW COL SHAPE, use --from corners with --size"
               : NULL;
}

/* Returns false, for a line that is not part of a tile. */
static bool refuse(Listing *list, uint64_t line, const char *why)
{
    return !list->sink.lenient && fail(&list->lines.input->error, line, "%s", why);
}

#define NO_WHOLE_TILE "the line starts as the tiles do, but is no whole tile"

/* Returns false, for a line that is text unless it starts as the tiles do. */
static bool pass_over(Listing *list, uint64_t line)
{
    const Numbers *numbers = &list->numbers;
    const int64_t *at = numbers->at;
    if (numbers->count < 2)
        return false;
    if (list->form)
        return numbers->opening == list->opening && refuse(list, line, NO_WHOLE_TILE);
    /* Above the tiles, bare numbers are an echo of the input, unless they are cells that touch. */
    if (numbers->has_words ||
        (numbers->count == 4 && touch((Place){at[0], at[1]}, (Place){at[2], at[3]}))) {
        list->short_line = line;
        list->opening = numbers->opening;
    }
    return false;
}

static void give(Listing *list, ListedTile tile, unsigned form)
{
    if (!list->form && form == TILE_LINES && list->short_line &&
        list->opening == list->numbers.opening)
        refuse(list, list->short_line, NO_WHOLE_TILE);
    list->opening = list->numbers.opening;
    list->form = form;
    list->sink.take(list->sink.context, &tile);
}

static void add_cell(Listing *list, uint64_t line)
{
    list->pending =
        reserve(list->pending, &list->capacity, list->cells / 3 + 1, sizeof *list->pending);
    ListedTile *tile = &list->pending[list->cells / 3];
    tile->places[list->cells++ % 3] = (Place){list->numbers.at[0], list->numbers.at[1]};
    tile->line = line;
    tile->has_no_shape = false;
    list->run_has_words = list->numbers.has_words || (list->run && list->run_has_words);
    list->run++;
}

/* A line or two with a pair of numbers are a sentence, or an echo of the hole before the tiles. */
static void end_run(Listing *list)
{
    size_t odd = list->run % 3;
    if (odd && !(list->run < 3 && (list->run_has_words || list->run == list->cells)))
        list->broken_run = list->pending[(list->cells - 1) / 3].line;
    list->cells -= odd;
    list->run = 0;
}

/* Each takes one line, and returns whether it was part of a tile. */
static bool take_listed(Listing *list, const Line *line)
{
    Numbers *numbers = &list->numbers;
    scan_tile(numbers, line->text);
    bool is_cell = numbers->count == 2 && !numbers->has_fraction && !list->form;
    if (!is_cell || line->gap || (list->run && list->run_has_words != numbers->has_words))
        end_run(list);
    if (is_cell)
        add_cell(list, line->number);
    if (!arrays_are_even(&list->nesting, line->text))
        refuse(list, line->number, "the arrays here differ in length, so not all are tiles");
    if (numbers->count <= 4)
        return pass_over(list, line->number);
    bool is_array = numbers->count % 6 == 0 && span_has(line->text, '[');
    size_t count = is_array ? 6 : numbers->count;
    if (!list->tile_numbers && (is_array || is_one_tile(numbers)))
        list->tile_numbers = count;
    if (count != list->tile_numbers || numbers->has_fraction)
        return !list->sink.lenient &&
               fail(&list->lines.input->error, line->number,
                    "the line has %zu numbers; a tile is 6 whole ones, or 7 if every tile has a "
                    "running number",
                    numbers->count);
    for (size_t i = numbers->count % 6; i < numbers->count; i += 6)
        give(list, tile_of_six(numbers->at + i, line->number), TILE_LINES);
    return true;
}

static bool take_corner(Listing *list, const Line *line, bool first)
{
    Numbers *numbers = &list->numbers;
    numbers_scan(numbers, line->text, true);
    if (numbers->has_words || !numbers->count || (first && numbers->count == 1))
        return pass_over(list, line->number);
    if (numbers->count != 3 || numbers->has_fraction)
        return refuse(list, line->number, "the line is not three whole numbers, ROW COL SHAPE");
    give(list, tile_of_corner(numbers->at, line->number), CORNER_LINES);
    return true;
}

static void give_pending(Listing *list)
{
    end_run(list);
    if (list->broken_run && list->cells)
        refuse(list, list->broken_run,
               "each line is a cell, and those that end here do not come to whole tiles of 3");
    for (size_t i = 0; i < list->cells / 3; i++)
        give(list, list->pending[i], CELL_LINES);
}

unsigned listed_read(Input *input, const ReadOptions *options, Hints *hints, TileSink sink)
{
    Listing list = {{input, hints, .keeps_arrays = true, .only_numbers = options->only_numbers},
                    .sink = sink};
    bool first = true;
    for (const Line *line; (line = lines_peek(&list.lines, 0));) {
        if (options->from == FROM_LIST ? take_listed(&list, line) : take_corner(&list, line, first))
            lines_take(&list.lines);
        else
            lines_skip(&list.lines, 1);
        first &= list.numbers.has_words || !list.numbers.count;
    }
    if (!list.form)
        give_pending(&list);
    lines_free(&list.lines);
    free(list.numbers.at);
    free(list.pending);
    return list.form;
}
