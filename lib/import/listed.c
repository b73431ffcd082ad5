#include "listed.h"

#include <stdlib.h>

#include "layout/arrays.h"
#include "layout/bare.h"
#include "layout/echo.h"
#include "tile/base/memory.h"

typedef struct {
    Lines lines;
    Numbers numbers;
    TileSink sink;
    Guide guide;
    uint64_t tiles; /* that the sink has been given */
    unsigned form;
    Nesting nesting;
    size_t tile_numbers; /* how many each line that is a tile has; 0 until one has shown that */
    uint64_t opening;    /* of the latest such line, or else of `short_line` */
    Punctuation ending;  /* likewise */
    uint64_t short_line; /* one above the first tile that may be part of a tile, or 0 */

    /* A first line of corners that may be an echo waits until the other tiles have been counted. */
    struct {
        ListedTile tile; /* its line is 0 if none waits */
        uint64_t numbers[3];
        bool has_words;
    } echo;

    /* Tiles with a line for each cell count only if the text has no line with a whole tile. */
    ListedTile *pending;
    size_t cells, capacity, run; /* all those cells; the latest that no text has parted */
    bool run_has_words;
    uint64_t broken_run; /* the last line of one that is no whole number of tiles */
} Listing;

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

/* Whether the latest line and the one on record start alike, or set out two cells alike. */
static bool is_set_out_alike(const Listing *list)
{
    const Numbers *numbers = &list->numbers;
    return numbers->opening == list->opening || numbers_end_with(numbers, list->ending);
}

/* Returns false, for a line that is text unless it is set out as the tiles are. */
static bool pass_over(Listing *list, uint64_t line)
{
    const Numbers *numbers = &list->numbers;
    const int64_t *at = numbers->at;
    if (numbers->count < 2)
        return false;
    if (list->form)
        return is_set_out_alike(list) && refuse(list, line, NO_WHOLE_TILE);
    /* Above the tiles, bare numbers are an echo of the input, unless they are cells that touch. */
    bool are_cells =
        numbers->count == 4 && places_touch((Place){at[0], at[1]}, (Place){at[2], at[3]});
    if (numbers->has_words || are_cells) {
        list->short_line = line;
        list->opening = numbers->opening;
        list->ending = are_cells ? numbers->ending : (Punctuation){0};
    }
    return false;
}

static void give(Listing *list, ListedTile tile, unsigned form)
{
    if (!list->form && form == TILE_LINES && list->short_line && is_set_out_alike(list))
        refuse(list, list->short_line, NO_WHOLE_TILE);
    list->opening = list->numbers.opening;
    list->ending = list->numbers.ending;
    list->form = form;
    list->tiles++;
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

/* Gives the tiles of a line that is no text. */
static bool give_tiles(Listing *list, const Line *line, Span text)
{
    const Numbers *numbers = &list->numbers;
    size_t count = numbers->count % 6 == 0 && is_array(text) ? 6 : numbers->count;
    size_t wanted = list->tile_numbers ? list->tile_numbers : MIN(MAX(count, 6), 7);
    /* A prompt may take the first tile's running number, or add one. The next line decides. */
    if (count == wanted && (list->form || (!numbers->has_words && text.at == line->text.at)))
        list->tile_numbers = count;
    if (count != wanted || numbers->has_fraction)
        return !list->sink.lenient &&
               fail(&list->lines.input->error, line->number,
                    "the line has %zu numbers; a tile is 6 whole ones, or 7 if every tile has a "
                    "running number",
                    numbers->count);
    for (size_t i = numbers->count % 6; i < numbers->count; i += 6)
        give(list, tile_of_six(numbers->at + i, line->number), TILE_LINES);
    return true;
}

/* Takes one line of a list of tiles, and returns whether it was part of a tile. */
static bool take_listed(Listing *list, const Line *line)
{
    Numbers *numbers = &list->numbers;
    Span text = line->text;
    scan_tile(numbers, text);
    bool is_cell = numbers->count == 2 && !numbers->has_fraction && !list->form;
    if (!is_cell || line->gap || (list->run && list->run_has_words != numbers->has_words))
        end_run(list);
    if (is_cell)
        add_cell(list, line->number);
    bool is_text = numbers->count <= 4 || (!list->form && is_prose(numbers, text));
    if (!is_text && !list->form)
        text = scan_first_tile(numbers, text);
    if (!arrays_are_even(&list->nesting, text, !is_text))
        refuse(list, line->number, "the arrays here differ in length, so not all are tiles");
    return is_text ? pass_over(list, line->number) : give_tiles(list, line, text);
}

/* Whether these two or three numbers repeat the request. */
static bool is_echo(const Listing *list, const int64_t *numbers, size_t count, bool has_words)
{
    return repeats_request(&list->guide, (const uint64_t *)numbers, count, has_words);
}

/* Keeps the first tile back if it repeats the request, or might for some size. */
static bool keep_as_echo(Listing *list, const Line *line, bool has_words)
{
    const Line *next = lines_peek(&list->lines, 1);
    for (size_t i = 0; i < LENGTH(list->echo.numbers); i++)
        list->echo.numbers[i] = (uint64_t)list->numbers.at[i];
    bool is_printed_twice =
        next && next->text.length <= line->text.length &&
        span_equal(span_from(line->text, line->text.length - next->text.length), next->text);
    if (is_printed_twice || (list->guide.width && !is_echo(list, list->numbers.at, 3, has_words)))
        return false;
    list->echo.tile = tile_of_corner(list->numbers.at, line->number);
    list->echo.has_words = has_words;
    return true;
}

/* The line that was kept back is a tile after all, unless the board is whole without it. */
static void settle_echo(Listing *list)
{
    Guide guide = list->guide;
    uint64_t cells = 3 * list->tiles + MAX(guide.expected->hole_count, 1);
    if (!list->guide.width)
        while (guide.height * guide.width < cells)
            guide.height = ++guide.width;
    if (cells >= guide.height * guide.width &&
        repeats_request(&guide, list->echo.numbers, 3, list->echo.has_words))
        hints_note_text(list->lines.hints, list->echo.tile.line);
    else
        give(list, list->echo.tile, CORNER_LINES);
}

/* Whether a line of text ends in a tile, though no prompt ends there, as in "4 x 4 2 2 1". */
static bool hides_corner(const Listing *list, Span line)
{
    const Numbers *numbers = &list->numbers;
    line = span_trim_end(line);
    if (numbers->count <= 3 || !is_digit(line.at[line.length - 1]))
        return false;
    const int64_t *last = numbers->at + numbers->count - 3;
    bool blanks_part_them = !numbers->ending.gap[0] && !numbers->ending.gap[1];
    return blanks_part_them && !tile_of_corner(last, 0).has_no_shape &&
           !is_echo(list, last, 3, true);
}

/*
 * Takes one line of corners, and returns whether it was a tile. `first` is the
 * first with numbers.
 */
static bool take_corner(Listing *list, const Line *line, bool first)
{
    Numbers *numbers = &list->numbers;
    bool is_first_tile = !list->form && !list->echo.tile.line;
    numbers_scan(numbers, line->text, true);
    bool has_prompt = !list->form && scan_corner_after_prompt(numbers, line->text);
    if (is_first_tile && numbers->has_words && hides_corner(list, line->text))
        return refuse(list, line->number,
                      "the line ends as a tile does, but has other numbers before that");
    if (numbers->has_words || !numbers->count || (first && numbers->count == 1))
        return pass_over(list, line->number);
    if (is_first_tile && numbers->count == 2 && is_echo(list, numbers->at, 2, true))
        return false;
    if (numbers->count != 3 || numbers->has_fraction)
        return refuse(list, line->number, "the line is not three whole numbers, ROW COL SHAPE");
    if (!(is_first_tile && keep_as_echo(list, line, has_prompt)))
        give(list, tile_of_corner(numbers->at, line->number), CORNER_LINES);
    return true;
}

/* Once the first lines have settled the form, a bare line like them is a tile and no more. */
static void take_bare_tiles(Listing *list)
{
    bool are_corners = list->form == CORNER_LINES;
    size_t count = are_corners ? 3 : list->tile_numbers;
    int64_t value[MOST_BARE];
    while (count && !list->nesting.depth && bare_take_line(&list->lines, value, count)) {
        uint64_t line = list->lines.number;
        list->numbers.opening = 0;
        list->numbers.ending = (Punctuation){0};
        list->nesting.closed = 0;
        give(list, are_corners ? tile_of_corner(value, line) : tile_of_six(value + count - 6, line),
             list->form);
    }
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
    Listing list = {.lines = {.input = input,
                              .hints = hints,
                              .keeps_arrays = true,
                              .only_numbers = options->only_numbers},
                    .sink = sink};
    guide_follow(&list.guide, options);
    bool first = true;
    for (const Line *line; (line = lines_peek(&list.lines, 0));) {
        if (options->from == FROM_LIST ? take_listed(&list, line) : take_corner(&list, line, first))
            lines_take(&list.lines);
        else
            lines_skip(&list.lines, 1);
        first &= list.numbers.has_words || !list.numbers.count;
        take_bare_tiles(&list);
    }
    if (list.echo.tile.line)
        settle_echo(&list);
    if (!list.form)
        give_pending(&list);
    lines_free(&list.lines);
    free(list.numbers.at);
    free(list.pending);
    return list.form;
}
