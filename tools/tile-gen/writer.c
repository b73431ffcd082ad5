#include "writer.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "tile/base/digits.h"
#include "tile/base/memory.h"
#include "tile/tiling.h"

enum { BATCH = 64 << 10, LONGEST_CELL = 32 };

const Writing *format_named(const char *name)
{
    static const Writing formats[] = {
        {"tiling", .cells = CELLS_LETTERED},
        {"numbers", CELLS_NUMBERED, 0, ' ', "\n"},
        {"classic", CELLS_NUMBERED, 1, '\t', "\t\n\n\n"},
        {"colors", .cells = CELLS_COLORED},
    };
    return &formats[CLI_CHOICE("--to", name, formats)];
}

static void drain(Writer *writer)
{
    cli_write(writer->buffer, writer->used);
    writer->used = 0;
}

void writer_begin(Writer *writer, const Board *board, bool several_holes)
{
    size_t cols = (size_t)board->size.cols;
    writer->cols = cols;
    writer->several_holes = several_holes;
    writer->tiles = 0;
    writer->buffer = reserve(writer->buffer, &writer->capacity, BATCH + 2 * cols + LONGEST_CELL, 1);
    if (writer->format->cells == CELLS_LETTERED) {
        fputs(tiling_header(board).line, stdout);
        return;
    }
    if (writer->any_board)
        putchar('\n');
    writer->any_board = true;
    writer->labels = allocate(cols + 1, 1);
    writer->labels_above = allocate(cols + 1, 1);
    writer->numbers = allocate(cols + 1, sizeof *writer->numbers);
}

void writer_end(Writer *writer)
{
    drain(writer);
    free(writer->labels);
    free(writer->labels_above);
    free(writer->numbers);
}

char *writer_labels(Writer *writer)
{
    return writer->format->cells == CELLS_LETTERED ? writer->buffer + writer->used : writer->labels;
}

/* Canonical labels of touching tiles differ, so an equal neighbour is part of the same tile. */
static void number_in_reading_order(Writer *writer)
{
    char *label = writer->labels, *above = writer->labels_above;
    uint64_t *number = writer->numbers;
    for (size_t col = 0; col < writer->cols; col++) {
        if (label[col] == '#' || label[col] == '.')
            number[col] = label[col] == '#' ? NUMBER_HOLE : NUMBER_UNCOVERED;
        else if (label[col] == above[col])
            continue;
        else if (col && label[col] == label[col - 1])
            number[col] = number[col - 1];
        else if (label[col] == label[col + 1] && label[col] == above[col + 1])
            number[col] = number[col + 1];
        else
            number[col] = ++writer->tiles;
    }
    writer->labels = above;
    writer->labels_above = label;
}

/*
 * In the divide-and-conquer tiling, the smallest tiles are those whose box has an even row and
 * column. Their boxes make a chessboard, so two colours part them. The others never touch each
 * other, and get the third. A canonical letter is its box's place modulo 4, which is enough to
 * tell.
 */
static char color_of(char label)
{
    /* Without || there is no branch, so the compiler can use vectors. */
    char color = label == '#' ? 'X' : label;
    color = label >= 'a' ? 'B' : color;
    color = ((label == 'a') | (label == 'k')) ? 'R' : color;
    return ((label == 'c') | (label == 'i')) ? 'G' : color;
}

static void put_colors(Writer *writer)
{
    const char *restrict labels = writer->labels;
    char *restrict to = writer->buffer + writer->used;
    for (size_t col = 0, cols = writer->cols; col < cols; col++) {
        to[2 * col] = color_of(labels[col]);
        to[2 * col + 1] = ' ';
    }
    writer->used += 2 * writer->cols - 1;
}

void writer_put_labels(Writer *writer)
{
    if (writer_is_numbered(writer)) {
        number_in_reading_order(writer);
        writer_put_numbers(writer);
        return;
    }
    if (writer->format->cells == CELLS_COLORED)
        put_colors(writer);
    else
        writer->used += writer->cols;
    writer->buffer[writer->used++] = '\n';
    if (writer->used >= BATCH)
        drain(writer);
}

void writer_put_numbers(Writer *writer)
{
    const Writing format = *writer->format;
    const uint64_t *number = writer->numbers, *end = number + writer->cols;
    char *to = writer->buffer + writer->used, *full = writer->buffer + BATCH;
    bool several_holes = writer->several_holes;
    for (; number < end; number++) {
        if (to >= full) {
            cli_write(writer->buffer, (size_t)(to - writer->buffer));
            to = writer->buffer;
        }
        if (*number == NUMBER_UNCOVERED || (several_holes && *number == NUMBER_HOLE))
            *to++ = *number == NUMBER_HOLE ? '#' : '.';
        else
            to = put_number(to, *number + format.hole_number);
        *to++ = format.after_cell;
    }
    writer->used = (size_t)(stpcpy(to - 1, format.row_end) - writer->buffer);
}
