/*
 * A backtracking search for up to two tilings of each piece. After each choice it places every
 * tile that has become the only one to cover some cell, and real programs' pieces are so thin that
 * this leaves little to choose. The parts that the forced tiles leave are searched one by one.
 */
#include "split.h"

#include <stdlib.h>

#include "intlist.h"
#include "tile/base/memory.h"

enum { SEEN = CELL_SPARE, TAKEN = 2 * CELL_SPARE, IN_PART = 4 * CELL_SPARE };

/* Tiles that a board's searches may place: this many for each cell, and a first allowance. */
enum { EFFORT_PER_CELL = 16, FIRST_EFFORT = 1 << 21 };

typedef enum { NO_WAY, ONE_WAY, SEVERAL_WAYS, TOO_HARD } Ways;

typedef struct {
    HeldBoard *held;
    IntList piece, part;
    IntList placed, solution; /* tiles, each as 4 * box + shape */
    IntList choices;          /* triples: place in `part`, tiles placed before, next option */
    uint64_t effort;
} Splitter;

/* Collects the cells joined to `start` that have none of the flags `unless`, and flags them. */
static void flood(HeldBoard *held, size_t start, uint8_t flag, uint8_t unless, IntList *cells)
{
    cells->count = 0;
    intlist_add(cells, (uint32_t)start);
    held->cells[start] |= flag;
    for (size_t i = 0; i < cells->count; i++) {
        size_t joined[4];
        for (unsigned j = held_joined(held, cells->at[i], joined); j-- > 0;)
            if (!(held->cells[joined[j]] & (flag | unless))) {
                held->cells[joined[j]] |= flag;
                intlist_add(cells, (uint32_t)joined[j]);
            }
    }
}

static bool fits(const HeldBoard *held, size_t box, Shape shape)
{
    unsigned bend = 3 - shape;
    for (unsigned part = 0; part < 4; part++)
        if (part != shape && held->cells[held_box_cell(held, box, part)] & TAKEN)
            return false;
    return held->cells[held_box_cell(held, box, bend | 1)] & CELL_LEFT &&
           held->cells[held_box_cell(held, box, bend | 2)] & CELL_UP;
}

/* The tiles that could cover a free cell. */
static size_t options(const HeldBoard *held, size_t cell, uint32_t tiles[12])
{
    size_t count = 0;
    Cell here = {cell / held->cols, cell % held->cols};
    for (unsigned part = 0; part < 4; part++) {
        if (!size_has((Size){held->rows - 1, held->cols - 1}, box_around(here, part)))
            continue;
        size_t box = cell - held_box_cell(held, 0, part);
        for (Shape shape = 0; shape < SHAPES; shape++)
            if (shape != part && fits(held, box, shape))
                tiles[count++] = (uint32_t)(4 * box + shape);
    }
    return count;
}

static void toggle(HeldBoard *held, uint32_t tile)
{
    for (unsigned part = 0; part < 4; part++)
        if (part != tile % 4)
            held->cells[held_box_cell(held, tile / 4, part)] ^= TAKEN;
}

static void place(Splitter *splitter, uint32_t tile)
{
    toggle(splitter->held, tile);
    intlist_add(&splitter->placed, tile);
    splitter->effort -= splitter->effort > 0;
}

static void undo(Splitter *splitter, size_t count)
{
    while (splitter->placed.count > count)
        toggle(splitter->held, splitter->placed.at[--splitter->placed.count]);
}

/* False if the cell is free and no tile can cover it. */
static bool force(Splitter *splitter, size_t cell)
{
    uint32_t tiles[12];
    if (splitter->held->cells[cell] & TAKEN)
        return true;
    size_t count = options(splitter->held, cell, tiles);
    if (count == 1)
        place(splitter, tiles[0]);
    return count;
}

/* Follows up the tiles placed from `first` on, looking at the cells joined to theirs. */
static bool propagate(Splitter *splitter, size_t first)
{
    for (size_t i = first; i < splitter->placed.count; i++)
        for (unsigned part = 0; part < 4; part++) {
            uint32_t tile = splitter->placed.at[i];
            size_t joined[4], cell = held_box_cell(splitter->held, tile / 4, part);
            for (unsigned j = part == tile % 4 ? 0 : held_joined(splitter->held, cell, joined);
                 j-- > 0;)
                if (!force(splitter, joined[j]))
                    return false;
        }
    return true;
}

/* Moves the latest choice on to its next option that survives, or drops it. */
static bool advance(Splitter *splitter)
{
    uint32_t *choice = splitter->choices.at + splitter->choices.count - 3, tiles[12];
    undo(splitter, choice[1]);
    size_t count = options(splitter->held, splitter->part.at[choice[0]], tiles);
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
static Ways search_part(Splitter *splitter)
{
    const IntList *part = &splitter->part;
    IntList *choices = &splitter->choices;
    size_t start = splitter->placed.count, next = 0;
    Ways ways = NO_WAY;
    for (choices->count = 0; ways != SEVERAL_WAYS; next = choices->at[choices->count - 3]) {
        while (next < part->count && splitter->held->cells[part->at[next]] & TAKEN)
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

static Ways search_piece(Splitter *splitter)
{
    const IntList *piece = &splitter->piece;
    splitter->placed.count = splitter->solution.count = 0;
    splitter->effort += EFFORT_PER_CELL * (uint64_t)piece->count;
    for (size_t i = 0; i < piece->count; i++) {
        size_t first = splitter->placed.count;
        if (!force(splitter, piece->at[i]) || !propagate(splitter, first))
            return NO_WAY;
    }
    for (size_t i = 0; i < splitter->placed.count; i++)
        intlist_add(&splitter->solution, splitter->placed.at[i]);

    Ways ways = ONE_WAY;
    for (size_t i = 0; i < piece->count; i++) {
        if (splitter->held->cells[piece->at[i]] & (TAKEN | IN_PART))
            continue;
        flood(splitter->held, piece->at[i], IN_PART, TAKEN, &splitter->part);
        Ways of_part = splitter->part.count % 3 ? NO_WAY : search_part(splitter);
        if (of_part == NO_WAY)
            return NO_WAY;
        ways = MAX(ways, of_part);
    }
    return ways;
}

static void note_piece(Splitter *splitter)
{
    for (size_t i = 0; i < splitter->piece.count; i++)
        splitter->held->cells[splitter->piece.at[i]] |= CELL_NOTED;
}

static bool is_unfilled(const Splitter *splitter)
{
    const HeldBoard *held = splitter->held;
    size_t area = held->rows * held->cols, covered = 0;
    if (2 * splitter->piece.count < area)
        return false;
    for (size_t cell = 0; cell < area; cell++)
        covered += (held->cells[cell] & CELL_COVERED) != 0;
    return covered == splitter->piece.count;
}

static bool split_piece(Splitter *splitter, Faults *faults, Error *doubt)
{
    HeldBoard *held = splitter->held;
    size_t start = splitter->piece.at[0], cells = splitter->piece.count;
    Cell first = {start / held->cols, start % held->cols};
    uint64_t line = held->about ? held->about[first.row].line : 0;
    if (is_unfilled(splitter)) {
        faults_add(faults, FAULT_UNCOVERED, first, line,
                   "all %zu cells have one label, so the board is unfilled", cells);
        note_piece(splitter);
        return false;
    }
    Ways ways = cells % 3 ? NO_WAY : search_piece(splitter);
    Status status = ways == TOO_HARD ? STATUS_GAVE_UP : STATUS_TROUBLE;
    if (ways >= SEVERAL_WAYS && status > doubt->status) {
        fail_as(doubt, status,
                "the piece of %zu cells at " CELL_FORMAT
                " %s; give touching tiles different labels",
                cells, CELL_ARGS(first, faults->base),
                ways == TOO_HARD ? "is too large for --split to search"
                                 : "can be split in several ways");
        doubt->line = line;
    }
    if (ways >= SEVERAL_WAYS)
        note_piece(splitter);
    for (size_t i = 0; ways == ONE_WAY && i < splitter->solution.count; i++)
        held_put_tile(held, splitter->solution.at[i] / 4, splitter->solution.at[i] % 4);
    return ways == ONE_WAY;
}

bool split_pieces(HeldBoard *held, Faults *faults, Error *doubt)
{
    Splitter splitter = {.held = held, .effort = FIRST_EFFORT};
    bool any = false;
    for (size_t cell = 0; cell < held->rows * held->cols; cell++) {
        if ((held->cells[cell] & (CELL_COVERED | SEEN)) != CELL_COVERED)
            continue;
        flood(held, cell, SEEN, 0, &splitter.piece);
        if (splitter.piece.count > 3)
            any |= split_piece(&splitter, faults, doubt);
    }
    IntList *lists[] = {&splitter.piece, &splitter.part, &splitter.placed, &splitter.solution,
                        &splitter.choices};
    for (size_t i = 0; i < LENGTH(lists); i++)
        free(lists[i]->at);
    return any;
}
