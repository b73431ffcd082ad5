#include "tileline.h"

#include <stdlib.h>

#include "layout/prompt.h"
#include "tile/base/memory.h"

bool places_touch(Place a, Place b)
{
    return (a.row == b.row && (a.col == b.col + 1 || b.col == a.col + 1)) ||
           (a.col == b.col && (a.row == b.row + 1 || b.row == a.row + 1));
}

const char *listed_misshape(const Place places[3])
{
    for (size_t i = 0; i < 3; i++)
        if (places[i].row == places[(i + 1) % 3].row && places[i].col == places[(i + 1) % 3].col)
            return "the tile names one cell twice";
    if (places_touch(places[0], places[1]) + places_touch(places[1], places[2]) +
            places_touch(places[0], places[2]) <
        2)
        return "the tile's 3 cells do not hang together";
    if ((places[0].row == places[1].row && places[1].row == places[2].row) ||
        (places[0].col == places[1].col && places[1].col == places[2].col))
        return "the tile is 3 cells in a straight line, not an L";
    return NULL;
}

ListedTile tile_of_six(const int64_t *value, uint64_t line)
{
    return (ListedTile){
        {{value[0], value[1]}, {value[2], value[3]}, {value[4], value[5]}}, line, false};
}

ListedTile tile_of_corner(const int64_t *value, uint64_t line)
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

void scan_tile(Numbers *numbers, Span line)
{
    numbers_scan(numbers, line, false);
    if (!is_one_tile(numbers) && span_has(line, '.'))
        numbers_scan(numbers, line, true);
}

bool is_array(Span line)
{
    line = span_trim_start(line);
    return span_has(line, '[') || span_skip(line, 0, "({") > 1;
}

From listed_format(Span line, ListedTile *tile)
{
    Numbers numbers = {0};
    scan_tile(&numbers, (Span){line.at, MIN(line.length, 200)});
    if (numbers.count >= 12 && is_array(line))
        numbers.count = 6; /* those of its first tile */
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

/* Whether the six numbers of a tile stand together somewhere in the text, with no word between. */
static bool hides_tile(Numbers *numbers, Span text)
{
    while (text.length) {
        size_t start = prompt_end_before(text, text.length, 0);
        scan_tile(numbers, span_from(text, start));
        if (numbers->count >= 6)
            return true;
        text.length = start;
    }
    return false;
}

/* What follows a prompt, if that has `least` numbers or more; or else the whole line. */
static Span without_prompt(Numbers *numbers, Span line, size_t least)
{
    Span prompt = line;
    do {
        prompt.length = prompt_end_before(line, prompt.length, 0);
        scan_tile(numbers, span_from(line, prompt.length));
    } while (prompt.length && numbers->count < least);
    bool has_prompt = is_prompt(prompt, 0) && !hides_tile(numbers, prompt);
    return span_from(line, has_prompt ? prompt.length : 0);
}

/*
 * Prompts, titles and headings above the tiles may come to many numbers on one line. Those make no
 * L. And they stand before a prompt's mark, or are not set out in pairs, or are parts of names, as
 * in "r1,c1,r2,c2,r3,c3".
 */
bool is_prose(const Numbers *numbers, Span line)
{
    line = span_trim_end(line);
    bool is_like_a_tile = numbers_end_in_pairs(numbers) && numbers->in_names < 6 &&
                          !is_one_of(line.at[line.length - 1], PROMPT_MARKS);
    if (!numbers->has_words || is_like_a_tile)
        return false;
    return numbers->count < 6 ||
           listed_misshape(tile_of_six(numbers->at + numbers->count - 6, 0).places);
}

Span scan_first_tile(Numbers *numbers, Span line)
{
    uint64_t opening = numbers->opening;
    Span text = without_prompt(numbers, line, 6);
    scan_tile(numbers, text);
    numbers->opening = opening;
    return text;
}

bool scan_corner_after_prompt(Numbers *numbers, Span line)
{
    Span text = without_prompt(numbers, line, 3);
    numbers_scan(numbers, text, true);
    if (text.at != line.at && !numbers->has_words && numbers->count == 3 &&
        !tile_of_corner(numbers->at, 0).has_no_shape)
        return true;
    numbers_scan(numbers, line, true);
    return false;
}
