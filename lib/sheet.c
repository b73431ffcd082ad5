#include "sheet.h"

#include <stdlib.h>

#include "memory.h"
#include "parse.h"

typedef struct {
    size_t cells, labels, text, about;
} Room;

static void store_row(Sheet *sheet, Room *room, const Row *row, bool with_labels)
{
    size_t cols = sheet->cols, start = sheet->rows++ * cols;
    sheet->about = reserve(sheet->about, &room->about, sheet->rows, sizeof *sheet->about);
    sheet->about[sheet->rows - 1] = (SheetRow){row->line, row->ragged};
    sheet->cells = reserve(sheet->cells, &room->cells, start + cols, 1);
    for (size_t col = 0; col < cols; col++)
        sheet->cells[start + col] =
            (uint8_t)(bit(row->hole, col) * CELL_HOLE | bit(row->covered, col) * CELL_COVERED |
                      bit(row->left, col) * CELL_LEFT | bit(row->up, col) * CELL_UP |
                      bit(row->noted, col) * CELL_NOTED);
    if (with_labels && row->labels) {
        sheet->labels = reserve(sheet->labels, &room->labels, start + cols, sizeof(Label));
        memcpy(sheet->labels + start, row->labels, cols * sizeof(Label));
    } else if (with_labels) {
        sheet->text = reserve(sheet->text, &room->text, start + cols, 1);
        memcpy(sheet->text + start, row->text, cols);
    }
}

bool sheet_load(Sheet *sheet, Source *source, bool with_labels)
{
    Error *error = &source->input->error;
    if (!check_held(source->board.size, error))
        return false;
    *sheet = (Sheet){.cols = (size_t)source->board.size.cols};
    Room room = {0};
    Row rows[2];
    row_init(&rows[0], source_cols(source));
    row_init(&rows[1], source_cols(source));
    for (size_t i = 0; source->next_row(source, &rows[i], &rows[!i]); i = !i) {
        if (!check_held((Size){sheet->rows + 1, sheet->cols}, error))
            break;
        store_row(sheet, &room, &rows[i], with_labels);
    }
    row_free(&rows[0]);
    row_free(&rows[1]);
    sheet->board = source->board;
    if (!sheet->board.has_header)
        sheet->board.size.rows = sheet->rows;
    return !error->status;
}

Sheet sheet_blank(Size size)
{
    size_t rows = (size_t)size.rows, cols = (size_t)size.cols;
    return (Sheet){.board.size = size, .rows = rows, .cols = cols, .cells = allocate(rows, cols)};
}

void sheet_free(Sheet *sheet)
{
    free(sheet->cells);
    free(sheet->labels);
    free(sheet->text);
    free(sheet->about);
    *sheet = (Sheet){0};
}

void sheet_put_tile(Sheet *sheet, size_t box, Shape shape)
{
    for (unsigned part = 0; part < 4; part++) {
        if (part == shape)
            continue;
        bool left = part % 2 && part - 1 != shape, up = part / 2 && part - 2 != shape;
        uint8_t *cell = &sheet->cells[sheet_box_cell(sheet, box, part)];
        *cell = (uint8_t)((*cell & ~(CELL_LEFT | CELL_UP)) | CELL_COVERED | left * CELL_LEFT |
                          up * CELL_UP);
    }
}

unsigned sheet_joined(const Sheet *sheet, size_t cell, size_t joined[4])
{
    size_t cols = sheet->cols, end = sheet->rows * cols;
    unsigned count = 0;
    if (sheet->cells[cell] & CELL_UP)
        joined[count++] = cell - cols;
    if (sheet->cells[cell] & CELL_LEFT)
        joined[count++] = cell - 1;
    if (cell + 1 < end && sheet->cells[cell + 1] & CELL_LEFT)
        joined[count++] = cell + 1;
    if (cell + cols < end && sheet->cells[cell + cols] & CELL_UP)
        joined[count++] = cell + cols;
    return count;
}

typedef struct {
    Source source;
    const Sheet *sheet;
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
    const Sheet *sheet = replay->sheet;
    if (replay->row == sheet->rows)
        return false;
    size_t start = replay->row * sheet->cols;
    row->full = true;
    for (size_t w = 0; w < row->words; w++) {
        const uint8_t *cells = sheet->cells + start + 64 * w;
        size_t count = MIN(sheet->cols - 64 * w, 64);
        row->hole[w] = gather(cells, count, CELL_HOLE);
        row->covered[w] = gather(cells, count, CELL_COVERED);
        row->left[w] = gather(cells, count, CELL_LEFT);
        row->up[w] = gather(cells, count, CELL_UP);
        row->noted[w] = gather(cells, count, CELL_NOTED);
        row->any_noted |= row->noted[w] != 0;
        row->full &= row->covered[w] == word_mask(row->cols, w);
    }
    row->labels = sheet->labels ? sheet->labels + start : NULL;
    if (sheet->text)
        memcpy(row->text, sheet->text + start, sheet->cols);
    row->line = sheet->about ? sheet->about[replay->row].line : 0;
    row->ragged = sheet->about && sheet->about[replay->row].ragged;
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

Source *sheet_source(const Sheet *sheet, Input *input)
{
    Replay *replay = allocate(1, sizeof *replay);
    replay->source = (Source){no_further_board,       replay_row,    close_replay, sheet->board,
                              .hollow = !sheet->rows, .input = input};
    replay->sheet = sheet;
    return &replay->source;
}
