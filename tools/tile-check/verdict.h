/* What was found out about one board, and the forms in which that is printed. */
#ifndef VERDICT_H
#define VERDICT_H

#include <stdio.h>

#include "import/buffer.h"
#include "import/findings.h"
#include "tile/fault.h"

typedef struct {
    const char *file;
    uint64_t number; /* of the board in the file, from 1 */
    Status status;
    Board board; /* its size is 0x0 if none was read; the one fault then says why */
    uint64_t tiles, holes;
    Cell hole;          /* the first */
    uint64_t last_line; /* of the input, as in Findings */
    bool follows_board, has_ragged_rows, width_is_confirmed;
    bool was_split, zero_is_tile, skips_full_board;
    Meanings labels; /* `from` is that of a list too */
    char assumed[ASSUMED_SIZE];
    bool said_no;       /* the answer was that the board has no tiling */
    const char *remark; /* for a person, on standard error; or NULL */
    Faults faults;
    char *drawing, *step; /* from explain(), or NULL; the first is safe to print as it is */
} Verdict;

/* A right tiling for another hole has nothing wrong with its recursion. */
static inline bool only_hole_differs(const Verdict *verdict)
{
    return verdict->faults.count == 1 && verdict->faults.kept->kind == FAULT_HOLE;
}

typedef struct Printer Printer;
struct Printer {
    void (*print)(Printer *printer, const Verdict *verdict);
    FILE *out;
    uint64_t most_faults;
};

const char *status_name(Status status);
const char *fault_name(FaultKind kind);

void print_text(Printer *printer, const Verdict *verdict);
void print_json(Printer *printer, const Verdict *verdict);
void print_tsv(Printer *printer, const Verdict *verdict);
void print_tsv_header(FILE *out);

/* One line: the first fault, or what was read. */
void verdict_in_brief(Buffer *out, const Verdict *verdict);

/* Its cell and its message. */
void fault_in_words(Buffer *out, const Fault *fault, unsigned base);

/* A verdict on a file in which board `number` could not be read. */
Verdict verdict_of_error(const char *file, uint64_t number, const Error *error);

void verdict_free(Verdict *verdict);

/* Prints the verdict, frees it, and returns its status. */
Status verdict_deliver(Verdict *verdict, Printer *printer);

#endif
