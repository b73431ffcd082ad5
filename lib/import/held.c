#include "held.h"

#include <stdlib.h>

#include "tile/base/memory.h"
#include "tile/parse.h"

typedef struct {
    size_t cells, labels, text, about;
} Capacity;

static void store_row(HeldBoard *held, Capacity *capacity, const Row *row, bool with_labels)
{
    size_t cols = held->cols, start = held->rows++ * cols;
    held->about = reserve(held->about, &capacity->about, held->rows, sizeof *held->about);
    held->about[held->rows - 1] = (HeldRow){row->line, row->ragged};
    held->cells = reserve(held->cells, &capacity->cells, start + cols, 1);
    for (size_t col = 0; col < cols; col++)
        held->cells[start + col] =
            (uint8_t)(bit(row->hole, col) * CELL_HOLE | bit(row->covered, col) * CELL_COVERED |
                      bit(row->left, col) * CELL_LEFT | bit(row->up, col) * CELL_UP |
                      bit(row->noted, col) * CELL_NOTED);
    if (with_labels && row->labels) {
        held->labels = reserve(held->labels, &capacity->labels, start + cols, sizeof(Label));
        memcpy(held->labels + start, row->labels, cols * sizeof(Label));
    } else if (with_labels || (!row->labels && held->board.is_window)) {
        held->text = reserve(held->text, &capacity->text, start + cols, 1);
        memcpy(held->text + start, row->text, cols);
    }
}

bool held_load(HeldBoard *held, Source *source, bool with_labels)
{
    Error *error = &source->input->error;
    if (!check_held(source->board.size, error))
        return false;
    *held = (HeldBoard){source->board, .cols = (size_t)source->board.size.cols};
    Capacity capacity = {0};
    Row rows[2];
    row_init(&rows[0], source_cols(source));
    row_init(&rows[1], source_cols(source));
    for (size_t i = 0; source->next_row(source, &rows[i], &rows[!i]); i = !i) {
        if (!check_held((Size){held->rows + 1, held->cols}, error))
            break;
        store_row(held, &capacity, &rows[i], with_labels);
    }
    row_free(&rows[0]);
    row_free(&rows[1]);
    held->board = source->board;
    if (!held->board.has_header)
        held->board.size.rows = held->rows;
    return !error->status;
}

HeldBoard held_blank(Size size)
{
    size_t rows = (size_t)size.rows, cols = (size_t)size.cols;
    return (HeldBoard){
        .board.size = size, .rows = rows, .cols = cols, .cells = allocate(rows, cols)};
}

void held_free(HeldBoard *held)
{
    free(held->cells);
    free(held->labels);
    free(held->text);
    free(held->about);
    *held = (HeldBoard){0};
}

void held_put_tile(HeldBoard *held, size_t box, Shape shape)
{
    for (unsigned part = 0; part < 4; part++) {
        if (part == shape)
            continue;
        bool left = part % 2 && part - 1 != shape, up = part / 2 && part - 2 != shape;
        uint8_t *cell = &held->cells[held_box_cell(held, box, part)];
        *cell = (uint8_t)((*cell & ~(CELL_LEFT | CELL_UP)) | CELL_COVERED | left * CELL_LEFT |
                          up * CELL_UP);
    }
}

unsigned held_joined(const HeldBoard *held, size_t cell, size_t joined[4])
{
    size_t cols = held->cols, end = held->rows * cols;
    unsigned count = 0;
    if (held->cells[cell] & CELL_UP)
        joined[count++] = cell - cols;
    if (held->cells[cell] & CELL_LEFT)
        joined[count++] = cell - 1;
    if (cell + 1 < end && held->cells[cell + 1] & CELL_LEFT)
        joined[count++] = cell + 1;
    if (cell + cols < end && held->cells[cell + cols] & CELL_UP)
        joined[count++] = cell + cols;
    return count;
}

typedef struct {
    Source source;
    const HeldBoard *held;
    size_t row;
} Replay;

static uint64_t gather(const uint8_t *cells, size_t count, uint8_t flag)
{
    uint64_t word = 0;
    for (size_t i = 0; i < count; i++)
        word |= (uint64_t)((cells[i] & flag) != 0) << i;
    return word;
}

static bool replay_row(Source *source, Row *row, const Row *above)
{
    (void)above;
    Replay *replay = (Replay *)source;
    const HeldBoard *held = replay->held;
    if (replay->row == held->rows)
        return false;
    size_t start = replay->row * held->cols;
    row->full = true;
    for (size_t w = 0; w < row->words; w++) {
        const uint8_t *cells = held->cells + start + 64 * w;
        size_t count = MIN(held->cols - 64 * w, 64);
        row->hole[w] = gather(cells, count, CELL_HOLE);
        row->covered[w] = gather(cells, count, CELL_COVERED);
        row->left[w] = gather(cells, count, CELL_LEFT);
        row->up[w] = gather(cells, count, CELL_UP);
        row->noted[w] = gather(cells, count, CELL_NOTED);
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

static bool no_further_board(Source *source)
{
    (void)source;
    return false;
}

static void close_replay(Source *source)
{
    free(source);
}

Source *held_source(const HeldBoard *held, Input *input)
{
    Replay *replay = allocate(1, sizeof *replay);
    replay->source = (Source){no_further_board,           replay_row,    close_replay, held->board,
                              .has_no_rows = !held->rows, .input = input};
    replay->held = held;
    return &replay->source;
}
