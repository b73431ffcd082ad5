/*
 * The rows of a narrow grid may spell tiles by chance. But a tiling's equal labels lie in Ls, with
 * a bend for every three cells, and the numbers of a list seldom do. So it takes both signs: most
 * rows are tiles, and the bends do not match the cells.
 */
#include "lookalike.h"

#include <stdlib.h>

#include "tileline.h"

/* `may_merge` allows for touching tiles with one label, which make more bends. */
static bool is_unlike_a_tiling(const GridRow *row, bool may_merge)
{
    uint64_t cells = 0, lone = 0, in_tiles = 0;
    for (; row; row = row->next) {
        uint64_t across = *row->left | *row->left >> 1;
        uint64_t down = *row->up | (row->next ? *row->next->up : 0);
        cells += count_bits(*row->tileable);
        lone += count_bits(*row->tileable & ~(across | down));
        in_tiles += 3 * count_bits(across & down);
    }
    uint64_t slack = cells / 256; /* a tall board is not seen to its end */
    return lone > 1 + slack || cells - lone > in_tiles + slack ||
           (!may_merge && in_tiles > cells - lone + slack);
}

static bool overlap(const ListedTile *a, const ListedTile *b)
{
    for (size_t i = 0; i < 9; i++)
        if (a->places[i / 3].row == b->places[i % 3].row &&
            a->places[i / 3].col == b->places[i % 3].col)
            return true;
    return false;
}

/* The format in which most of the rows are tiles that miss the one before, or FROM_AUTO. */
static From format_of_rows(const GridRow *row, size_t cols)
{
    uint64_t lines = 0, tiles = 0, rows_a_tile = cols == 2 && !row->name ? 3 : 1;
    From found = FROM_AUTO;
    Buffer line = {0};
    ListedTile two[2] = {0}; /* the latest and the one before, in turn */
    for (; row; row = row->next) {
        /* A list's first column may count up by chance, and so pass for row indices. */
        buffer_printf(&line, "%s", label_text(row->name).text);
        for (size_t col = 0; col < cols; col++)
            buffer_printf(&line, " %s ", label_text(row->labels[col]).text);
        if ((row->index + 1) % rows_a_tile)
            continue;
        From format = listed_format(buffer_span(&line), &two[lines % 2]);
        found = format ? format : found;
        tiles += format && !(lines && overlap(&two[0], &two[1]));
        lines++;
        line.length = 0;
    }
    free(line.at);
    /* One line alone is more likely a board that was cut off. */
    return tiles > (rows_a_tile == 1) && 2 * tiles > lines ? found : FROM_AUTO;
}

From lookalike_list(const Marks *marks, const GridRow *first, Size size, Brackets brackets)
{
    Size wanted = marks->options->expected.size;
    if (size.cols > WIDEST_LIST || marks->drawn || marks->options->from == FROM_GRID)
        return FROM_AUTO;
    bool is_in_array_of_tiles = brackets.depth > 2 && size_equal(size, (Size){3, 2});
    bool are_places = brackets.were_round && size.cols == 2 && size.rows > 2;
    if ((is_in_array_of_tiles || are_places) && !size_equal(size, wanted))
        return FROM_LIST;
    return size.cols != wanted.cols && is_unlike_a_tiling(first, marks->options->split)
               ? format_of_rows(first, marks->cols)
               : FROM_AUTO;
}
