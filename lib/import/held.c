#include "held.h"

#include <stdlib.h>

#include "spread.h"
#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/parse.h"

/* 64 bits of a plane from any cell on. Planes have a margin. */
static uint64_t word_from(const uint64_t *plane, size_t cell)
{
    const uint64_t *word = plane + cell / 64;
    return word[0] >> cell % 64 | word[1] << 1 << (63 - cell % 64);
}

/* Stores the flags of up to 64 cells of a row, from column `at` on. */
static void store_flags(uint8_t *cells, size_t count, const Row *row, size_t at, bool is_first_row)
{
    uint64_t covered = word_from(row->covered, at), left = word_from(row->left, at);
    uint64_t up = is_first_row ? 0 : word_from(row->up, at);
    for (size_t i = 0; i < count; i += 8, covered >>= 8, left >>= 8, up >>= 8)
        store_eight(cells + i, spread_as(covered, CELL_COVERED) | spread_as(left, CELL_LEFT) |
                                   spread_as(up, CELL_UP));
    if (row->full && !row->any_noted && !row->any_loose)
        return;
    uint64_t hole = word_from(row->hole, at), noted = word_from(row->noted, at);
    uint64_t loose = word_from(row->loose, at);
    for (size_t i = 0; i < count; i += 8, hole >>= 8, noted >>= 8, loose >>= 8)
        store_eight(cells + i, load_eight(cells + i) | spread_as(hole, CELL_HOLE) |
                                   spread_as(noted, CELL_NOTED) | spread_as(loose, CELL_LOOSE));
}

void held_add_row(HeldBoard *held, const Row *row, size_t offset, bool with_labels)
{
    size_t cols = held->cols, start = held->rows++ * cols, end = start + cols;
    held->about = reserve(held->about, &held->capacity.about, held->rows, sizeof *held->about);
    held->about[held->rows - 1] = (HeldRow){row->line, row->ragged};
    held->cells = reserve(held->cells, &held->capacity.cells, end + OVERRUN, 1);
    uint8_t *cells = held->cells + start;
    for (size_t col = 0; col < cols; col += 64)
        store_flags(cells + col, MIN(cols - col, 64), row, offset + col, start == 0);
    *cells &= (uint8_t)~CELL_LEFT;
    if (with_labels && row->labels) {
        held->labels = reserve(held->labels, &held->capacity.labels, end, sizeof(Label));
        memcpy(held->labels + start, row->labels + offset, cols * sizeof(Label));
    } else if (with_labels) {
        held->text = reserve(held->text, &held->capacity.text, end, 1);
        memcpy(held->text + start, row->text + offset, cols);
    }
}

bool held_load(HeldBoard *held, Source *source, bool with_labels)
{
    Error *error = &source->input->error;
    if (!check_held(source->board.size, error))
        return false;
    *held = (HeldBoard){source->board, .cols = (size_t)source->board.size.cols};
    Row rows[2];
    row_init(&rows[0], source_cols(source));
    row_init(&rows[1], source_cols(source));
    for (size_t i = 0; source->next_row(source, &rows[i], &rows[!i]); i = !i) {
        if (!check_held((Size){held->rows + 1, held->cols}, error))
            break;
        /* A window's letters tell its cut tiles apart. */
        held_add_row(held, &rows[i], 0, with_labels || held->board.is_window);
    }
    row_free(&rows[0]);
    row_free(&rows[1]);
    held->board = source->board;
    if (!held->board.size.rows)
        held->board.size.rows = held->rows;
    return !error->status;
}

HeldBoard held_blank(Size size)
{
    size_t rows = (size_t)size.rows, cols = (size_t)size.cols;
    return (HeldBoard){.board.size = size,
                       .rows = rows,
                       .cols = cols,
                       .cells = allocate(rows * cols + OVERRUN, 1)};
}

void held_free(HeldBoard *held)
{
    free(held->cells);
    free(held->labels);
    free(held->text);
    free(held->about);
    *held = (HeldBoard){0};
}

size_t held_count(const HeldBoard *held, uint8_t mask, uint8_t flags)
{
    /* A count of one byte lets the compiler look at as many cells at once as fit in a vector. */
    enum { AT_ONCE = 240 };
    size_t count = 0;
    for (size_t start = 0, area = held_area(held); start < area; start += AT_ONCE) {
        uint8_t some = 0;
        for (size_t cell = start; cell < MIN(start + AT_ONCE, area); cell++)
            some = (uint8_t)(some + ((held->cells[cell] & mask) == flags));
        count += some;
    }
    return count;
}

void held_put_tile(HeldBoard *held, size_t box, Shape shape, Label label)
{
    for (unsigned i = 0; i < 3; i++) {
        unsigned part = tile_part(shape, i);
        size_t cell = held_box_cell(held, box, part);
        bool left = part % 2 && part - 1 != shape, up = part / 2 && part - 2 != shape;
        held->cells[cell] = (uint8_t)((held->cells[cell] & CELL_NOTED) | CELL_COVERED |
                                      left * CELL_LEFT | up * CELL_UP);
        if (label)
            held->labels[cell] = label;
    }
}

/* One step, which may wrap round the board's sides or leave its cells altogether. */
static size_t step(const HeldBoard *held, size_t cell, Direction direction)
{
    size_t stride = direction % 2 ? held->cols : 1;
    return direction < RIGHTWARD ? cell - stride : cell + stride;
}

size_t held_beside(const HeldBoard *held, size_t cell, Direction direction)
{
    size_t next = step(held, cell, direction);
    bool wraps = direction % 2 == 0 && MAX(cell, next) % held->cols == 0;
    return next < held_area(held) && !wraps ? next : NO_CELL;
}

/* A join is recorded at the later of its two cells. */
size_t held_across(const HeldBoard *held, size_t cell, Direction direction)
{
    size_t next = step(held, cell, direction);
    uint8_t join = direction % 2 ? CELL_UP : CELL_LEFT;
    return next < held_area(held) && held->cells[MAX(cell, next)] & join ? next : NO_CELL;
}

static void reach(Flood *flood, size_t cell)
{
    if (cell == NO_CELL || bit(flood->seen, cell))
        return;
    set_bit(flood->seen, cell);
    intlist_add(&flood->cells, (uint32_t)cell);
}

bool held_flood(const HeldBoard *held, size_t start, Flood *flood)
{
    if (!flood->seen)
        flood->seen = allocate(words_for(held_area(held)), sizeof *flood->seen);
    flood->cells.count = 0;
    reach(flood, start);
    for (size_t i = 0; i < flood->cells.count; i++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            size_t cell = flood->cells.at[i];
            size_t next = flood->through ? held_beside(held, cell, direction) : NO_CELL;
            bool is_alike =
                next != NO_CELL && held->cells[cell] & held->cells[next] & flood->through;
            reach(flood, is_alike ? next : held_across(held, cell, direction));
        }
    return flood->cells.count;
}

void flood_free(Flood *flood)
{
    free(flood->seen);
    free(flood->cells.at);
}

uint64_t held_bits(const HeldBoard *held, size_t row, size_t w, uint8_t flag)
{
    uint64_t word;
    kernel()->find_flag(&word, held->cells + row * held->cols + 64 * w,
                        MIN(held->cols - 64 * w, 64), flag);
    return word;
}

/*
 * Any other cell of a tile is joined to the left or up, or to one on its right
 * that is joined up.
 */
uint64_t held_tile_starts(const HeldBoard *held, size_t row, size_t w)
{
    uint64_t left = held_bits(held, row, w, CELL_LEFT), up = held_bits(held, row, w, CELL_UP);
    size_t next = 64 * w + 64;
    uint8_t beyond = next < held->cols ? held->cells[row * held->cols + next] : 0;
    uint64_t hangs = (left & up) >> 1 | (uint64_t)(beyond & CELL_LEFT && beyond & CELL_UP) << 63;
    return held_bits(held, row, w, CELL_COVERED) & ~(left | up | hangs);
}

static bool replay_row(Source *source, Row *row, const Row *above)
{
    (void)above;
    Replay *replay = (Replay *)source;
    const HeldBoard *held = replay->held;
    if (replay->row == held->rows)
        return false;
    size_t start = replay->row * held->cols;
    const uint8_t *cells = held->cells + start;
    const Kernel *fast = kernel();
    fast->find_flag(row->hole, cells, held->cols, CELL_HOLE);
    fast->find_flag(row->covered, cells, held->cols, CELL_COVERED);
    fast->find_flag(row->left, cells, held->cols, CELL_LEFT);
    fast->find_flag(row->up, cells, held->cols, CELL_UP);
    fast->find_flag(row->noted, cells, held->cols, CELL_NOTED);
    row->full = true;
    for (size_t w = 0; w < row->words; w++) {
        row->any_noted |= row->noted[w] != 0;
        row->full &= row->covered[w] == word_mask(row->cols, w);
    }
    row->labels = held->labels ? held->labels + start : NULL;
    if (held->text)
        memcpy(row->text, held->text + start, held->cols);
    row->line = held->about ? held->about[replay->row].line : 0;
    row->ragged = held->about && held->about[replay->row].ragged;
    replay->row++;
    return true;
}

Sweep *held_replay(const HeldBoard *held, Replay *replay)
{
    Source source = {.next_row = replay_row, .board = held->board, .has_no_rows = !held->rows};
    *replay = (Replay){.source = source, .held = held, .row = 0, .sweep = replay->sweep};
    return sweep_start(&replay->sweep, &replay->source);
}
