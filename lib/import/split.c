/*
 * A backtracking search for up to two tilings of each piece. After each choice it places every
 * tile that has become the only one to cover some cell, and real programs' pieces are so thin that
 * this leaves little to choose. The parts that the forced tiles leave are searched one by one.
 */
#include "split.h"

#include <stdlib.h>

#include "tile/base/memory.h"

/* Tiles that a board's searches may place: this many for each cell, and a first allowance. */
enum { EFFORT_PER_CELL = 16, FIRST_EFFORT = 1 << 21 };

typedef enum { NO_WAY, ONE_WAY, SEVERAL_WAYS, TOO_HARD } Splittings;

typedef struct {
    HeldBoard *held;
    Flood piece, part;
    uint64_t *taken;          /* a bit for each cell under a placed tile */
    IntList placed, solution; /* tiles, each as 4 * box + shape */
    IntList choices;          /* triples: place in `part`, tiles placed before, next option */
    uint64_t effort;
} Splitter;

static bool fits(const Splitter *splitter, size_t box, Shape shape)
{
    for (unsigned i = 0; i < 3; i++)
        if (bit(splitter->taken, held_box_cell(splitter->held, box, tile_part(shape, i))))
            return false;
    return held_joins(splitter->held, box, shape);
}

/* The tiles that could cover a free cell. */
static size_t options(const Splitter *splitter, size_t cell, uint32_t tiles[12])
{
    const HeldBoard *held = splitter->held;
    size_t count = 0;
    Cell here = held_place(held, cell);
    for (unsigned part = 0; part < 4; part++) {
        if (!size_has((Size){held->rows - 1, held->cols - 1}, box_around(here, part)))
            continue;
        size_t box = cell - held_box_cell(held, 0, part);
        for (Shape shape = 0; shape < SHAPES; shape++)
            if (shape != part && fits(splitter, box, shape))
                tiles[count++] = (uint32_t)(4 * box + shape);
    }
    return count;
}

static size_t cell_of(const Splitter *splitter, uint32_t tile, unsigned i)
{
    return held_box_cell(splitter->held, tile / 4, tile_part(tile % 4, i));
}

static void place(Splitter *splitter, uint32_t tile)
{
    for (unsigned i = 0; i < 3; i++)
        set_bit(splitter->taken, cell_of(splitter, tile, i));
    intlist_add(&splitter->placed, tile);
    splitter->effort -= splitter->effort > 0;
}

static void undo(Splitter *splitter, size_t count)
{
    for (IntList *placed = &splitter->placed; placed->count > count; placed->count--)
        for (unsigned i = 0; i < 3; i++)
            clear_bit(splitter->taken, cell_of(splitter, placed->at[placed->count - 1], i));
}

/* False if the cell is free and no tile can cover it. */
static bool force(Splitter *splitter, size_t cell)
{
    uint32_t tiles[12];
    if (cell == NO_CELL || bit(splitter->taken, cell))
        return true;
    size_t count = options(splitter, cell, tiles);
    if (count == 1)
        place(splitter, tiles[0]);
    return count;
}

/* Follows up the tiles placed from `first` on, looking at the cells joined to theirs. */
static bool propagate(Splitter *splitter, size_t first)
{
    for (size_t i = first; i < splitter->placed.count; i++)
        for (unsigned j = 0; j < 3 * DIRECTIONS; j++) {
            size_t cell = cell_of(splitter, splitter->placed.at[i], j / DIRECTIONS);
            if (!force(splitter, held_across(splitter->held, cell, j % DIRECTIONS)))
                return false;
        }
    return true;
}

/* Moves the latest choice on to its next option that survives, or drops it. */
static bool advance(Splitter *splitter)
{
    uint32_t *choice = splitter->choices.at + splitter->choices.count - 3, tiles[12];
    undo(splitter, choice[1]);
    size_t count = options(splitter, splitter->part.cells.at[choice[0]], tiles);
    while (choice[2] < count) {
        place(splitter, tiles[choice[2]++]);
        if (propagate(splitter, choice[1]))
            return true;
        undo(splitter, choice[1]);
    }
    splitter->choices.count -= 3;
    return false;
}

/* Counts the tilings of the part, and adds the first to the solution. */
static Splittings search_part(Splitter *splitter)
{
    const IntList *part = &splitter->part.cells;
    IntList *choices = &splitter->choices;
    size_t start = splitter->placed.count, next = 0;
    Splittings ways = NO_WAY;
    for (choices->count = 0; ways != SEVERAL_WAYS; next = choices->at[choices->count - 3]) {
        while (next < part->count && bit(splitter->taken, part->at[next]))
            next++;
        if (next < part->count) {
            intlist_add(choices, (uint32_t)next);
            intlist_add(choices, (uint32_t)splitter->placed.count);
            intlist_add(choices, 0);
        } else if (ways++ == NO_WAY) {
            for (size_t i = start; i < splitter->placed.count; i++)
                intlist_add(&splitter->solution, splitter->placed.at[i]);
        }
        while (choices->count && !advance(splitter))
            continue;
        if (!choices->count)
            break;
        if (!splitter->effort && ways != SEVERAL_WAYS) {
            ways = TOO_HARD;
            break;
        }
    }
    undo(splitter, start);
    return ways;
}

static Splittings search_piece(Splitter *splitter)
{
    const IntList *piece = &splitter->piece.cells;
    splitter->placed.count = splitter->solution.count = 0;
    splitter->effort += EFFORT_PER_CELL * (uint64_t)piece->count;
    for (size_t i = 0; i < piece->count; i++) {
        size_t first = splitter->placed.count;
        if (!force(splitter, piece->at[i]) || !propagate(splitter, first))
            return NO_WAY;
    }
    for (size_t i = 0; i < splitter->placed.count; i++) {
        intlist_add(&splitter->solution, splitter->placed.at[i]);
        for (unsigned j = 0; j < 3; j++) /* no part reaches through a forced tile */
            set_bit(splitter->part.seen, cell_of(splitter, splitter->placed.at[i], j));
    }

    Splittings ways = ONE_WAY;
    for (size_t i = 0; i < piece->count; i++) {
        if (!held_flood(splitter->held, piece->at[i], &splitter->part))
            continue;
        Splittings of_part = splitter->part.cells.count % 3 ? NO_WAY : search_part(splitter);
        if (of_part == NO_WAY)
            return NO_WAY;
        ways = MAX(ways, of_part);
    }
    return ways;
}

static void note_piece(Splitter *splitter)
{
    for (size_t i = 0; i < splitter->piece.cells.count; i++)
        splitter->held->cells[splitter->piece.cells.at[i]] |= CELL_NOTED;
}

static bool is_unfilled(const Splitter *splitter)
{
    const HeldBoard *held = splitter->held;
    size_t cells = splitter->piece.cells.count;
    return 2 * cells >= held_area(held) && held_count(held, CELL_COVERED, CELL_COVERED) == cells;
}

static bool split_piece(Splitter *splitter, Faults *faults, Findings *findings)
{
    HeldBoard *held = splitter->held;
    size_t start = splitter->piece.cells.at[0], cells = splitter->piece.cells.count;
    Cell first = held_place(held, start);
    uint64_t line = held->about ? held->about[first.row].line : 0;
    if (is_unfilled(splitter)) {
        faults_add(faults, FAULT_UNCOVERED, first, line,
                   "all %zu cells have one label, so the board is unfilled", cells);
        note_piece(splitter);
        return false;
    }
    Splittings ways = cells % 3 ? NO_WAY : search_piece(splitter);
    Status status = ways == TOO_HARD ? STATUS_GAVE_UP : STATUS_TROUBLE;
    if (ways >= SEVERAL_WAYS && status > findings->doubt.status) {
        fail_as(&findings->doubt, status,
                "a piece of %zu cells %s; give touching tiles different labels", cells,
                ways == TOO_HARD ? "is too large for --split to search"
                                 : "can be split in several ways");
        findings->doubt.line = line;
        findings->doubtful_cell = first;
    }
    if (ways >= SEVERAL_WAYS)
        note_piece(splitter);
    for (size_t i = 0; ways == ONE_WAY && i < splitter->solution.count; i++)
        held_put_tile(held, splitter->solution.at[i] / 4, splitter->solution.at[i] % 4, 0);
    return ways == ONE_WAY;
}

bool split_pieces(HeldBoard *held, Faults *faults, Findings *findings)
{
    size_t words = words_for(held_area(held));
    Splitter splitter = {.held = held,
                         .part.seen = allocate(words, sizeof(uint64_t)),
                         .taken = allocate(words, sizeof(uint64_t)),
                         .effort = FIRST_EFFORT};
    bool any = false;
    for (size_t cell = 0; cell < held_area(held); cell++)
        if (held_flood(held, cell, &splitter.piece) && splitter.piece.cells.count > 3)
            any |= split_piece(&splitter, faults, findings);
    flood_free(&splitter.piece);
    flood_free(&splitter.part);
    free(splitter.taken);
    free(splitter.placed.at);
    free(splitter.solution.at);
    free(splitter.choices.at);
    return any;
}
