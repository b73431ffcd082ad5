/*
 * A backtracking search for up to two tilings of each piece. After each choice it places every
 * tile that has become the only one to cover some cell, and real programs' pieces are so thin that
 * this leaves little to choose. The parts that the forced tiles leave are searched one by one.
 */
#include "split.h"

#include <stdlib.h>

#include "growlist.h"
#include "memory.h"

enum { SEEN = CELL_SPARE, TAKEN = 2 * CELL_SPARE, IN_PART = 4 * CELL_SPARE };

/* Tiles that a board's searches may place: this many for each cell, and a first allowance. */
enum { EFFORT_PER_CELL = 16, FIRST_EFFORT = 1 << 21 };

typedef enum { NO_WAY, ONE_WAY, SEVERAL_WAYS, TOO_HARD } Ways;

typedef struct {
    Sheet *sheet;
    List piece, part;
    List placed, solution; /* tiles, each as 4 * box + shape */
    List choices;          /* triples: place in `part`, tiles placed before, next option */
    uint64_t effort;
} Splitter;

/* Collects the cells joined to `start` that have none of the flags `unless`, and flags them. */
static void flood(Sheet *sheet, size_t start, uint8_t flag, uint8_t unless, List *cells)
{
    cells->count = 0;
    list_add(cells, (uint32_t)start);
    sheet->cells[start] |= flag;
    for (size_t i = 0; i < cells->count; i++) {
        size_t joined[4];
        for (unsigned j = sheet_joined(sheet, cells->at[i], joined); j-- > 0;)
            if (!(sheet->cells[joined[j]] & (flag | unless))) {
                sheet->cells[joined[j]] |= flag;
                list_add(cells, (uint32_t)joined[j]);
            }
    }
}

static bool fits(const Sheet *sheet, size_t box, Shape shape)
{
    unsigned bend = 3 - shape;
    for (unsigned part = 0; part < 4; part++)
        if (part != shape && sheet->cells[sheet_box_cell(sheet, box, part)] & TAKEN)
            return false;
    return sheet->cells[sheet_box_cell(sheet, box, bend | 1)] & CELL_LEFT &&
           sheet->cells[sheet_box_cell(sheet, box, bend | 2)] & CELL_UP;
}

/* The tiles that could cover a free cell. */
static size_t options(const Sheet *sheet, size_t cell, uint32_t tiles[12])
{
    size_t count = 0;
    Cell here = {cell / sheet->cols, cell % sheet->cols};
    for (unsigned part = 0; part < 4; part++) {
        if (!size_has((Size){sheet->rows - 1, sheet->cols - 1}, box_around(here, part)))
            continue;
        size_t box = cell - sheet_box_cell(sheet, 0, part);
        for (Shape shape = 0; shape < SHAPES; shape++)
            if (shape != part && fits(sheet, box, shape))
                tiles[count++] = (uint32_t)(4 * box + shape);
    }
    return count;
}

static void toggle(Sheet *sheet, uint32_t tile)
{
    for (unsigned part = 0; part < 4; part++)
        if (part != tile % 4)
            sheet->cells[sheet_box_cell(sheet, tile / 4, part)] ^= TAKEN;
}

static void place(Splitter *splitter, uint32_t tile)
{
    toggle(splitter->sheet, tile);
    list_add(&splitter->placed, tile);
    splitter->effort -= splitter->effort > 0;
}

static void undo(Splitter *splitter, size_t count)
{
    while (splitter->placed.count > count)
        toggle(splitter->sheet, splitter->placed.at[--splitter->placed.count]);
}

/* False if the cell is free and no tile can cover it. */
static bool force(Splitter *splitter, size_t cell)
{
    uint32_t tiles[12];
    if (splitter->sheet->cells[cell] & TAKEN)
        return true;
    size_t count = options(splitter->sheet, cell, tiles);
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
            size_t joined[4], cell = sheet_box_cell(splitter->sheet, tile / 4, part);
            for (unsigned j = part == tile % 4 ? 0 : sheet_joined(splitter->sheet, cell, joined);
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
    size_t count = options(splitter->sheet, splitter->part.at[choice[0]], tiles);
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
    const List *part = &splitter->part;
    List *choices = &splitter->choices;
    size_t start = splitter->placed.count, next = 0;
    Ways ways = NO_WAY;
    for (choices->count = 0; ways != SEVERAL_WAYS; next = choices->at[choices->count - 3]) {
        while (next < part->count && splitter->sheet->cells[part->at[next]] & TAKEN)
            next++;
        if (next < part->count) {
            list_add(choices, (uint32_t)next);
            list_add(choices, (uint32_t)splitter->placed.count);
            list_add(choices, 0);
        } else if (ways++ == NO_WAY) {
            for (size_t i = start; i < splitter->placed.count; i++)
                list_add(&splitter->solution, splitter->placed.at[i]);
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
    const List *piece = &splitter->piece;
    splitter->placed.count = splitter->solution.count = 0;
    splitter->effort += EFFORT_PER_CELL * (uint64_t)piece->count;
    for (size_t i = 0; i < piece->count; i++) {
        size_t first = splitter->placed.count;
        if (!force(splitter, piece->at[i]) || !propagate(splitter, first))
            return NO_WAY;
    }
    for (size_t i = 0; i < splitter->placed.count; i++)
        list_add(&splitter->solution, splitter->placed.at[i]);

    Ways ways = ONE_WAY;
    for (size_t i = 0; i < piece->count; i++) {
        if (splitter->sheet->cells[piece->at[i]] & (TAKEN | IN_PART))
            continue;
        flood(splitter->sheet, piece->at[i], IN_PART, TAKEN, &splitter->part);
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
        splitter->sheet->cells[splitter->piece.at[i]] |= CELL_NOTED;
}

static bool is_unfilled(const Splitter *splitter)
{
    const Sheet *sheet = splitter->sheet;
    size_t area = sheet->rows * sheet->cols, covered = 0;
    if (2 * splitter->piece.count < area)
        return false;
    for (size_t cell = 0; cell < area; cell++)
        covered += (sheet->cells[cell] & CELL_COVERED) != 0;
    return covered == splitter->piece.count;
}

static bool split_piece(Splitter *splitter, Faults *faults, Error *doubt)
{
    Sheet *sheet = splitter->sheet;
    size_t start = splitter->piece.at[0], cells = splitter->piece.count;
    Cell first = {start / sheet->cols, start % sheet->cols};
    uint64_t line = sheet->about ? sheet->about[first.row].line : 0;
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
        sheet_put_tile(sheet, splitter->solution.at[i] / 4, splitter->solution.at[i] % 4);
    return ways == ONE_WAY;
}

bool split_pieces(Sheet *sheet, Faults *faults, Error *doubt)
{
    Splitter splitter = {.sheet = sheet, .effort = FIRST_EFFORT};
    bool any = false;
    for (size_t cell = 0; cell < sheet->rows * sheet->cols; cell++) {
        if ((sheet->cells[cell] & (CELL_COVERED | SEEN)) != CELL_COVERED)
            continue;
        flood(sheet, cell, SEEN, 0, &splitter.piece);
        if (splitter.piece.count > 3)
            any |= split_piece(&splitter, faults, doubt);
    }
    List *lists[] = {&splitter.piece, &splitter.part, &splitter.placed, &splitter.solution,
                     &splitter.choices};
    for (size_t i = 0; i < LENGTH(lists); i++)
        free(lists[i]->at);
    return any;
}
