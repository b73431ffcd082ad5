/* A whole board as one array of characters, and a seeded generator, for the test programs. */
#ifndef ORACLE_BOARD_H
#define ORACLE_BOARD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    long rows, cols;
    char *cells;
} Text;

static inline void *zeroed(long count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    if (!block)
        abort();
    return block;
}

static inline long number(const char *text)
{
    return strtol(text, NULL, 10);
}

/* Off the board there are only holes. */
static inline char cell_at(Text board, long row, long col)
{
    bool on = row >= 0 && col >= 0 && row < board.rows && col < board.cols;
    return on ? board.cells[row * board.cols + col] : (char)'#';
}

static inline Text filled(long rows, long cols, char label)
{
    return (Text){rows, cols, memset(zeroed(rows * cols, 1), label, (size_t)(rows * cols))};
}

/* Reads one board exactly as writers lay it out. False at the end; anything else aborts. */
static inline bool read_board(FILE *in, Text *board)
{
    char header[200], *rest;
    if (!fgets(header, sizeof header, in))
        return false;
    if (strncmp(header, "tiling ", 7) != 0)
        abort();
    long rows = strtol(header + 7, &rest, 10);
    *board = filled(rows, number(rest), '.');
    for (long row = 0; row < rows; row++)
        if (fread(board->cells + row * board->cols, (size_t)board->cols, 1, in) != 1 ||
            getc(in) != '\n')
            abort();
    return true;
}

static inline void write_board(Text board)
{
    printf("tiling %ld %ld\n", board.rows, board.cols);
    for (long row = 0; row < board.rows; row++)
        printf("%.*s\n", (int)board.cols, board.cells + row * board.cols);
}

/* Knuth's 64-bit linear congruential generator. */
static inline long pick(uint64_t *state, long bound)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (long)((*state >> 33) % (uint64_t)bound);
}

/* Whether the tile in this box that leaves out cell number `missing` lies on dots alone. */
static inline bool tile_fits(Text board, long row, long col, long missing)
{
    for (long part = 0; part < 4; part++)
        if (part != missing && cell_at(board, row + part / 2, col + part % 2) != '.')
            return false;
    return true;
}

static inline void paint_tile(Text board, long row, long col, long missing, char label)
{
    for (long part = 0; part < 4; part++)
        if (part != missing)
            board.cells[(row + part / 2) * board.cols + col + part % 2] = label;
}

#endif
