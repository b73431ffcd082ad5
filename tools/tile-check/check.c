#include "check.h"

#include <stdlib.h>

#include "explain.h"
#include "tile/base/label.h"
#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/pieces.h"

static Cell place_of(const Reader *reader, const Piece *piece)
{
    return (Cell){reader_board(reader)->at.row + piece->first.row,
                  reader_board(reader)->at.col + piece->first.col};
}

/*
 * Splitting makes a wrong board pass where the piece is unfilled cells, so it is
 * not suggested there.
 */
static const char *advice_on_splitting(const Reader *reader, const Piece *piece)
{
    const Findings *findings = reader_findings(reader);
    Size size = reader_board(reader)->size;
    bool may_be_tiles = piece->cells % 3 == 0 && piece->last_row > piece->first.row &&
                        piece->most_col > piece->least_col;
    bool may_be_unfilled = piece->label == '0' || findings->labels.are_unique ||
                           piece->cells + 1 == size.rows * size.cols;
    if (!may_be_tiles || findings->hints.advice || findings->labels.has_walls)
        return "";
    if (reader_options(reader)->split)
        return ", and it cannot be split into tiles";
    return may_be_unfilled || reader_options(reader)->guess
               ? ""
               : "; if touching tiles share a label, use --split";
}

static void describe(const Reader *reader, const Piece *piece, char *text, size_t size)
{
    uint64_t height = piece->last_row - piece->first.row + 1;
    size_t width = piece->most_col - piece->least_col + 1;
    bool might_be_hole = !reader_board(reader)->is_literal && !reader_findings(reader)->labels.hole;
    if (piece->cells == 1)
        snprintf(text, size, "a lone cell, not an L of 3%s",
                 might_be_hole ? "; nor is it the hole, whose mark no other cell may have" : "");
    else if (piece->cells == 3)
        snprintf(text, size, "3 cells in a straight line, not an L");
    else if (piece->cells == 4 && height == 2 && width == 2)
        snprintf(text, size, "a 2x2 square, not an L");
    else
        snprintf(text, size, "a piece of %" PRIu64 " cells, not an L of 3%s", piece->cells,
                 advice_on_splitting(reader, piece));
}

/*
 * Whether the piece is a fault that needs a message. Past the first few, faults are
 * only counted.
 */
static bool needs_message(Reader *reader, const Piece *piece)
{
    Faults *faults = reader_faults(reader);
    if (piece->explained || reader_findings(reader)->wrong_size)
        return false;
    bool kept = faults_would_keep(faults, place_of(reader, piece));
    faults->count += !kept;
    return kept;
}

static void report_piece(void *context, const Piece *piece)
{
    Reader *reader = context;
    char name[MAX_LABEL + 3] = "this", what[128];
    if (!needs_message(reader, piece))
        return;
    if (piece->label != NAMELESS_LABEL)
        snprintf(name, sizeof name, "\"%s\"", label_text(piece->label).text);
    describe(reader, piece, what, sizeof what);
    faults_add(reader_faults(reader), FAULT_SHAPE, place_of(reader, piece), piece->line, "%s is %s",
               name, what);
}

static void report_gap(void *context, const Piece *gap)
{
    Reader *reader = context;
    const Meanings *labels = &reader_findings(reader)->labels;
    char cells[48] = "the cell is", why[224] = "";
    if (!needs_message(reader, gap))
        return;
    if (gap->cells > 1)
        snprintf(cells, sizeof cells, "%" PRIu64 " cells from here on are", gap->cells);
    if (gap->label == BLANK_LABEL)
        snprintf(why, sizeof why, ": a blank is not a label");
    else if (gap->label && gap->label == labels->unfilled)
        snprintf(why, sizeof why, ": \"%s\" %s", label_text(gap->label).text, labels->why);
    else if (gap->label && gap->label != '.' && gap->label != reader_options(reader)->empty_mark)
        snprintf(why, sizeof why, ": \"%s\" %s", label_text(gap->label).text,
                 gap->label == labels->hole ? "is the hole's mark" : "is never a tile's label");
    faults_add(reader_faults(reader), FAULT_UNCOVERED, place_of(reader, gap), gap->line,
               "%s uncovered%s", cells, why);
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
    const Sightings *holes = &reader_findings(reader)->holes;
    if (wanted && holes->count == 1 && reader_findings(reader)->labels.hole != wanted &&
        !reader_findings(reader)->wrong_size)
        faults_add(reader_faults(reader), FAULT_LABEL, holes->cell, holes->line,
                   "the hole is marked \"%s\", and this problem wants %s",
                   label_text(reader_findings(reader)->labels.hole).text, label_text(wanted).text);
}

static const char *advice_for(const Reader *reader, const Verdict *verdict)
{
    Size size = verdict->board.size;
    bool is_untouched = verdict->faults.kept->kind == FAULT_UNCOVERED ||
                        (verdict->faults.count == 1 && !verdict->board.is_literal &&
                         size.rows > 2 && verdict->faults.kept->kind == FAULT_SHAPE);
    if (reader_findings(reader)->hints.advice)
        return reader_findings(reader)->hints.advice;
    if (!verdict->tiles && reader_number(reader) == 1 && !reader_options(reader)->last &&
        !reader_options(reader)->guess && is_untouched)
        return "if this is a picture of the board before tiling, use --last";
    bool nearly_square = size.rows + 1 == size.cols || size.rows == size.cols + 1;
    return nearly_square && size.cols > 3 && !verdict->board.is_literal &&
                   !reader_options(reader)->expected.size.rows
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
    const Findings *findings = reader_findings(reader);
    Faults *faults = reader_faults(reader);
    if (reader_error(reader)->status)
        return verdict_of_error(reader_name(reader), reader_number(reader), reader_error(reader));
    Status status = faults->count ? STATUS_NO : findings->doubt.status;
    if (status > STATUS_NO)
        faults_add(faults, FAULT_UNREADABLE, findings->doubtful_cell, findings->doubt.line, "%s",
                   findings->doubt.text);
    faults_sort(faults);
    Verdict verdict = {.file = reader_name(reader),
                       .number = reader_number(reader),
                       .status = status,
                       .board = *reader_board(reader),
                       .tiles = tiles,
                       .holes = findings->holes.count,
                       .hole = findings->holes.cell,
                       .last_line = findings->last_line,
                       .follows_board = findings->follows_board,
                       .has_ragged_rows = findings->ragged_rows,
                       .width_is_confirmed = rows_confirm_width(findings, reader_board(reader)),
                       .was_split = findings->was_split,
                       .zero_is_tile = findings->labels.zero_is_tile && !status,
                       .skips_full_board = reader_options(reader)->skips_full_board,
                       .labels = findings->labels,
                       .faults = *faults};
    if (is_listed(reader_options(reader)->from))
        verdict.labels = (Meanings){.from = reader_options(reader)->from};
    memcpy(verdict.assumed, findings->assumed, sizeof verdict.assumed);
    *faults = (Faults){.most = faults->most, .base = faults->base};
    if (status == STATUS_NO)
        append_advice(verdict.faults.kept, advice_for(reader, &verdict));
    return verdict;
}

Expected expected_for(const Request *request, ToldHole told, bool any_hole)
{
    return (Expected){.size = request->size,
                      .has_holes = !any_hole,
                      .holes = &request->hole,
                      .hole_count = request->has_hole && !any_hole,
                      .hole_limit = ONE_HOLE,
                      .told = told,
                      .whole_only = true};
}

Verdict check_board(Reader *reader, const Rules *rules)
{
    Pieces pieces = {.report = report_piece, .context = reader};
    Pieces gaps = {.uncovered = true, .report = report_gap, .context = reader};
    Labels labels = {.rules = &rules->labels,
                     .faults = reader_faults(reader),
                     .origin = reader_board(reader)->at};
    Sketch own = {0}, *sketch = rules->sketch ? rules->sketch : &own;
    uint64_t tiled = 0;
    for (const Row *row; (row = reader_next_row(reader));) {
        pieces_add_row(&pieces, row);
        pieces_add_row(&gaps, row);
        labels_add_row(&labels, row);
        tiled += tiled_cells(reader_board(reader), row);
        if (rules->explain || rules->sketch)
            sketch_add_row(sketch, row);
    }
    pieces_finish(&pieces);
    pieces_finish(&gaps);
    labelset_free(&labels.seen);
    check_hole_mark(reader, rules->labels.hole_mark);
    Verdict verdict = conclude(reader, tiled / 3);
    sketch_mark_faults(sketch, &verdict.faults, verdict.board.at);
    if (verdict.status == STATUS_NO && rules->explain)
        explain(&verdict, sketch, &reader_options(reader)->expected);
    held_free(&own.held);
    return verdict;
}

/* Whether the board could be a picture that a program prints while it is still placing tiles. */
static bool may_be_step(const Verdict *verdict)
{
    return verdict->status == STATUS_NO && verdict->tiles && !verdict->board.is_literal &&
           verdict->faults.kept->kind == FAULT_UNCOVERED;
}

Status check_file(Reader *reader, const Rules *rules, Printer *printer)
{
    Error *error = reader_error(reader);
    Status worst = STATUS_YES;
    bool follows_step = false;
    for (bool more = true; more; error->status = STATUS_YES) {
        Verdict verdict;
        uint64_t number = reader_number(reader);
        /*
         * STATUS_NO is a surplus row of the board before. Any other error is about a
         * further one.
         */
        if (reader_next_board(reader))
            verdict = check_board(reader, rules);
        else if (error->status)
            verdict = verdict_of_error(
                reader_name(reader),
                MAX(reader_number(reader), number + (error->status != STATUS_NO)), error);
        else
            break;
        if (follows_step && !verdict.status)
            verdict.remark = "if the boards before this one are steps on the way, use --last";
        follows_step = may_be_step(&verdict);
        Status status = verdict_deliver(&verdict, printer);
        worst = MAX(worst, status);
        more = error->status <= STATUS_NO;
    }
    return worst;
}
