/* What the fuzz targets share. Each is linked with lib/ and with the tools less their main(). */
#ifndef FUZZ_H
#define FUZZ_H

#include <unistd.h>

#include "../../tools/tile-check/check.h"
#include "../oracle/naive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), abort()))

/* Makes these bytes the contents of the file "-". */
static inline void feed(const void *data, size_t size)
{
    static FILE *file;
    if (!file)
        file = tmpfile();
    REQUIRE(file && dup2(fileno(file), STDIN_FILENO) == STDIN_FILENO);
    REQUIRE(ftruncate(STDIN_FILENO, 0) == 0 &&
            pwrite(STDIN_FILENO, data, size, 0) == (ssize_t)size);
    REQUIRE(lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
}

/* Prints each verdict in every form, to nowhere, and keeps the first. */
typedef struct {
    Printer printer;
    uint64_t count;
    Verdict first;
} Witness;

static inline void witness_verdict(Printer *printer, const Verdict *verdict)
{
    Witness *witness = (Witness *)printer;
    REQUIRE(verdict->status || verdict->board.size.rows);
    print_text(printer, verdict);
    print_json(printer, verdict);
    print_tsv(printer, verdict);
    if (!witness->count++)
        witness->first = *verdict;
}

static inline Witness new_witness(void)
{
    static FILE *nowhere;
    if (!nowhere)
        nowhere = fopen("/dev/null", "w");
    return (Witness){.printer = {witness_verdict, nowhere, 10}};
}

/* What tile-check makes of these bytes. Its status is that of the whole file. */
static inline Verdict check_bytes(const void *data, size_t size, ReadOptions options)
{
    Witness witness = new_witness();
    options.labels = true;
    options.expected.hole_limit = ONE_HOLE_UNLESS_LITERAL;
    Reader *reader = reader_open_bytes("fuzz", (Span){data, size}, &options, 10);
    Status status = check_file(reader, &(Rules){.explain = true}, &witness.printer);
    reader_close(reader);
    REQUIRE(witness.count);
    witness.first.status = status;
    return witness.first;
}

/* A growing text, which is long enough for any board that a target makes. */
typedef struct {
    char at[1 << 17];
    size_t length;
} Script;

#define SAY(script, ...)                                                                           \
    ((script)->length += (size_t)sprintf((script)->at + (script)->length, __VA_ARGS__))

/*
 * A board of this size. Each byte tries to put a tile, a hole or a stray
 * label on the first free cell, so that right boards and nearly right ones are common.
 */
static inline Text board_from(const uint8_t *data, size_t size, long rows, long cols)
{
    Text board = filled(rows, cols, '.');
    for (long cell = 0; cell < rows * cols && size; cell++) {
        if (board.cells[cell] != '.')
            continue;
        long missing = *data % 4, row = cell / cols, col = cell % cols - (missing == 0);
        if (*data < 128 && tile_fits(board, row, col, missing))
            paint_tile(board, row, col, missing, (char)('a' + 4 * (row % 4) + col % 4));
        else
            board.cells[cell] = "#.abcefgijkmnopZ"[*data < 128 ? 0 : *data % 16];
        data++;
        size--;
    }
    return board;
}

#endif
