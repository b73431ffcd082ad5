#include "check.h"

#include <stdlib.h>

#include "base/label.h"
#include "base/memory.h"
#include "core/kernel.h"
#include "core/pieces.h"

static Cell place_of(const Reader *reader, const Piece *piece)
{
    return (Cell){reader->board->at.row + piece->first.row,
                  reader->board->at.col + piece->first.col};
}

static void describe(const Reader *reader, const Piece *piece, char *text, size_t size)
{
    uint64_t height = piece->last_row - piece->first.row + 1;
    size_t width = piece->most_col - piece->least_col + 1;
    bool may_be_tiles = piece->cells % 3 == 0 && height > 1 && width > 1;
    bool might_be_hole = !reader->board->has_header && !reader->hints.hole_mark;
    if (piece->cells == 1)
        snprintf(text, size, "a lone cell, not an L of 3%s",
                 might_be_hole ? "; nor is it the hole, whose mark no other cell may have" : "");
    else if (piece->cells == 3)
        snprintf(text, size, "3 cells in a straight line, not an L");
    else if (piece->cells == 4 && height == 2 && width == 2)
        snprintf(text, size, "a 2x2 square, not an L");
    else
        snprintf(text, size, "a piece of %" PRIu64 " cells, not an L of 3%s", piece->cells,
                 !may_be_tiles || reader->hints.advice ? ""
                 : reader->wanted->split               ? ", and it cannot be split into tiles"
                                         : "; if touching tiles share a label, use --split");
}

static void report_piece(void *context, const Piece *piece)
{
    Reader *reader = context;
    char what[128];
    if (piece->explained || reader->wrong_size)
        return;
    describe(reader, piece, what, sizeof what);
    faults_add(&reader->faults, FAULT_SHAPE, place_of(reader, piece), piece->line, "\"%s\" is %s",
               label_text(piece->label).text, what);
}

static void report_gap(void *context, const Piece *gap)
{
    Reader *reader = context;
    if (gap->explained || reader->wrong_size)
        return;
    char cells[48] = "the cell is", why[96] = "";
    if (gap->cells > 1)
        snprintf(cells, sizeof cells, "%" PRIu64 " cells from here on are", gap->cells);
    if (gap->label == BLANK_LABEL)
        snprintf(why, sizeof why, ": a blank is not a label");
    else if (gap->label && gap->label != '.')
        snprintf(why, sizeof why, ": \"%s\" %s", label_text(gap->label).text,
                 gap->label == reader->hints.hole_mark ? "is the hole's mark"
                                                       : "is never a tile's label");
    faults_add(&reader->faults, FAULT_UNCOVERED, place_of(reader, gap), gap->line, "%s uncovered%s",
               cells, why);
}

static uint64_t tiled_cells(const Board *board, const Row *row)
{
    uint64_t (*count)(const uint64_t *, size_t) = kernel()->count_bits;
    return (row->full ? row->cols : count(row->covered, row->words)) -
           (row->any_loose ? count(row->loose, row->words) : 0) -
           (board->is_window ? count(row->cut, row->words) : 0);
}

static void check_hole_mark(Reader *reader, Label wanted)
{
    const Sightings *holes = &reader->holes.all;
    if (wanted && holes->count == 1 && reader->hints.hole_mark != wanted && !reader->wrong_size)
        faults_add(&reader->faults, FAULT_LABEL, holes->cell, holes->line,
                   "the hole is marked \"%s\", and this problem wants %s",
                   label_text(reader->hints.hole_mark).text, label_text(wanted).text);
}

static const char *advice_for(const Reader *reader, const Verdict *verdict)
{
    Size size = verdict->board.size;
    if (reader->hints.advice)
        return reader->hints.advice;
    if (!verdict->tiles && reader->number == 1 && !reader->wanted->last &&
        reader->faults.kept->kind == FAULT_UNCOVERED)
        return "if this is a picture of the board before tiling, use --last";
    bool nearly_square = size.rows + 1 == size.cols || size.rows == size.cols + 1;
    return nearly_square && size.cols > 3 && !verdict->board.has_header &&
                   !reader->wanted->size.rows
               ? "if the board should be square, a row is missing or surplus: give --size"
               : NULL;
}

static void append_advice(Fault *fault, const char *advice)
{
    if (!advice)
        return;
    size_t size = strlen(fault->message) + strlen(advice) + sizeof "; ";
    char *message = allocate(size, 1);
    snprintf(message, size, "%s; %s", fault->message, advice);
    free(fault->message);
    fault->message = message;
}

static Verdict conclude(Reader *reader, uint64_t tiles)
{
    if (reader->input.error.status)
        return verdict_of_error(reader->input.name, reader->number, &reader->input.error);
    Verdict verdict = {.file = reader->input.name,
                       .number = reader->number,
                       .status = reader->faults.count ? STATUS_NO : reader->doubt.status,
                       .board = *reader->board,
                       .tiles = tiles,
                       .holes = reader->holes.all.count,
                       .hole = reader->holes.all.cell,
                       .was_split = reader->was_split};
    faults_sort(&reader->faults);
    if (reader->faults.count)
        append_advice(reader->faults.kept, advice_for(reader, &verdict));
    else if (verdict.status)
        faults_add(&reader->faults, FAULT_UNREADABLE, NOWHERE, reader->doubt.line, "%s",
                   reader->doubt.text);
    verdict.faults = reader->faults;
    reader->faults = (Faults){.most = verdict.faults.most, .base = verdict.faults.base};
    return verdict;
}

Verdict check_board(Reader *reader, const LabelRules *rules)
{
    Pieces pieces = {.report = report_piece, .context = reader};
    Pieces gaps = {.uncovered = true, .report = report_gap, .context = reader};
    Labels labels = {.rules = rules, .faults = &reader->faults, .origin = reader->board->at};
    uint64_t tiled = 0;
    for (const Row *row; (row = reader_row(reader));) {
        pieces_add_row(&pieces, row);
        pieces_add_row(&gaps, row);
        labels_add_row(&labels, row);
        tiled += tiled_cells(reader->board, row);
    }
    pieces_finish(&pieces);
    pieces_finish(&gaps);
    labelset_free(&labels.seen);
    check_hole_mark(reader, rules->hole_mark);
    return conclude(reader, tiled / 3);
}

Status check_file(Reader *reader, const LabelRules *rules, Printer *printer)
{
    const Error *error = &reader->input.error;
    Status worst = STATUS_YES;
    do {
        Verdict verdict;
        if (reader_board(reader))
            verdict = check_board(reader, rules);
        else if (error->status)
            verdict = verdict_of_error(reader->input.name,
                                       reader->number + (error->status != STATUS_NO), error);
        else
            break;
        Status status = verdict_deliver(&verdict, printer);
        worst = MAX(worst, status);
    } while (!error->status);
    return worst;
}
