#include "guess.h"

#include "listed.h"
#include "tile/base/memory.h"

typedef struct {
    uint64_t tiles, shaped;
    uint64_t on_zero; /* tiles with a cell in row or column 0 */
    Place most;
} Extent;

static void add_tile(void *context, const ListedTile *tile)
{
    Extent *extent = context;
    bool on_zero = false;
    extent->tiles++;
    if (tile->has_no_shape || listed_misshape(tile->places))
        return;
    extent->shaped++;
    for (size_t i = 0; i < 3; i++) {
        Place place = tile->places[i];
        on_zero |= !place.row || !place.col;
        extent->most = (Place){MAX(extent->most.row, place.row), MAX(extent->most.col, place.col)};
    }
    extent->on_zero += on_zero;
}

static ListGuess guess_as(Input *input, ReadOptions options, From from)
{
    Extent extent = {0};
    Hints unheeded = {0};
    Size size = options.expected.size;
    options.from = from;
    unsigned widths = listed_read(input, &options, &unheeded, (TileSink){add_tile, &extent, true});
    input_rewind(input);
    /* The rows of a small grid may spell a few tiles by chance. */
    uint64_t least = size.rows || widths == TILE_LINES ? 1 : 5;
    if (extent.shaped < least || 2 * extent.shaped <= extent.tiles)
        return (ListGuess){0};
    unsigned base = !extent.on_zero;
    if (size.cols < 8)
        widths &= ~(1u << size.cols);
    if (!size.rows)
        size = (Size){(uint64_t)MAX(extent.most.row + 1 - base, 1),
                      (uint64_t)MAX(extent.most.col + 1 - base, 1)};
    return (ListGuess){from, base, size, widths};
}

ListGuess guess_list(Input *input, const ReadOptions *options)
{
    ListGuess guess = {0};
    if (options->from != FROM_CORNERS)
        guess = guess_as(input, *options, FROM_LIST);
    if (options->from != FROM_LIST && !guess.from)
        guess = guess_as(input, *options, FROM_CORNERS);
    return guess;
}
