#include "ink.h"

#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "core/recursion.h"

/*
 * The tiles' colours are mostly Paul Tol's "light" scheme, which was made for
 * colour-blind readers.
 */
const Colour palette[INKS] = {
    [INK_DISTINCT] = {{0x77, 0xaa, 0xdd}, 110},
    {{0xbb, 0xcc, 0x33}, 149},
    {{0xee, 0xdd, 0x88}, 222},
    {{0xee, 0x88, 0x66}, 209},
    {{0x44, 0xbb, 0x99}, 72},
    {{0x99, 0xdd, 0xff}, 153},
    {{0xff, 0xaa, 0xbb}, 218},
    {{0xaa, 0xaa, 0x00}, 142},

    /* Opposite shapes differ most, since that is where the recursion's diagonals show. */
    [INK_ORIENTATION] = {{0x55, 0x88, 0xcc}, 68},
    {{0x44, 0xbb, 0x99}, 72},
    {{0xff, 0xaa, 0xbb}, 218},
    {{0xee, 0xdd, 0x88}, 222},

    /* Darker with each of the first levels, since larger sub-boards have fewer tiles to show. */
    [INK_LEVEL] = {{0xf7, 0xf0, 0xcc}, 230},
    {{0xb4, 0xdd, 0xb8}, 151},
    {{0x62, 0xb6, 0xcb}, 74},
    {{0x44, 0x77, 0xbb}, 32},
    {{0x77, 0x44, 0x99}, 97},
    {{0xe0, 0x90, 0x30}, 172},
    {{0x11, 0x77, 0x55}, 29},
    {{0xcc, 0x66, 0x99}, 168},
    {{0x33, 0x33, 0x88}, 18},
    {{0x99, 0x88, 0x22}, 100},
    {{0x88, 0x55, 0x33}, 94},
    {{0x55, 0x66, 0x77}, 60},

    [INK_CUT] = {{0xdd, 0xdd, 0xdd}, 252},
    [INK_BAD] = {{0xc4, 0x10, 0x20}, 160},
    [INK_HOLE] = {{0x00, 0x00, 0x00}, 16},
    [INK_UNCOVERED] = {{0xff, 0xff, 0xff}, 231},
};
const Colour outline_colour = {{0x33, 0x3a, 0x44}, 236}, grid_colour = {{0xd4, 0xd7, 0xdc}, 252};

/*
 * The boxes of touching tiles are at most 2 apart each way, and not 2 both ways. 3 * row + column
 * differs modulo 8 for all such pairs. So a tile's colour needs no look at its neighbours, and
 * stays the same in every window and step. The recursive tiling uses only the four even ones.
 */
static Ink distinct(Cell box)
{
    return (Ink)(INK_DISTINCT + (3 * box.row + box.col) % 8);
}

static Ink level(Cell box)
{
    unsigned height = recursion_height(box);
    return (Ink)(INK_LEVEL + (height < 12 ? height : 4 + (height - 4) % 8));
}

static Ink canonical(Cell box)
{
    return (Ink)canonical_label(box);
}

/* Fills `inks` by a rule that repeats after `period` columns. */
static void repeat(Ink (*rule)(Cell), Cell first, size_t count, uint64_t period, Ink *inks)
{
    size_t done = 0;
    for (; done < MIN(count, period); done++)
        inks[done] = rule((Cell){first.row, first.col + done});
    for (; done < count; done *= 2)
        memcpy(inks + done, inks, MIN(done, count - done));
}

static void distinct_run(Cell first, size_t count, Ink *inks)
{
    repeat(distinct, first, count, 8, inks);
}

static void level_run(Cell first, size_t count, Ink *inks)
{
    repeat(level, first, count, (uint64_t)1 << lowest_bit(first.row + 1), inks);
}

static void canonical_run(Cell first, size_t count, Ink *inks)
{
    repeat(canonical, first, count, 4, inks);
}

const Scheme canonical_scheme = {"canonical", canonical, canonical_run};

const Scheme *scheme_named(const char *name)
{
    static const Scheme schemes[] = {
        {"distinct", distinct, distinct_run},
        {"orientation", NULL, NULL},
        {"level", level, level_run},
    };
    return &schemes[CLI_CHOICE("--color-by", name, schemes)];
}
