#include "verdict.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "cli/fields.h"

const char *status_name(Status status)
{
    return status == STATUS_YES ? "ok" : status == STATUS_NO ? "invalid" : "unreadable";
}

const char *fault_name(FaultKind kind)
{
    static const char *const names[] = {
        [FAULT_SHAPE] = "shape",     [FAULT_UNCOVERED] = "uncovered",
        [FAULT_HOLE] = "hole",       [FAULT_SIZE] = "size",
        [FAULT_RAGGED] = "ragged",   [FAULT_CHARACTER] = "character",
        [FAULT_OVERLAP] = "overlap", [FAULT_OUTSIDE] = "outside",
        [FAULT_LABEL] = "label",     [FAULT_WINDOW] = "window",
        [FAULT_ANSWER] = "answer",   [FAULT_UNREADABLE] = "unreadable",
    };
    return names[kind];
}

static bool has_cell(const Fault *fault)
{
    return !cell_equal(fault->cell, NOWHERE);
}

void fault_in_words(Buffer *out, const Fault *fault, unsigned base)
{
    if (has_cell(fault))
        buffer_printf(out, "cell " CELL_FORMAT ": ", CELL_ARGS(fault->cell, base));
    buffer_append(out, span_of(fault->message));
}

static void word_first_fault(Buffer *out, const Verdict *verdict)
{
    const Fault *fault = verdict->faults.kept;
    if (fault->line)
        buffer_printf(out, "line %" PRIu64 ": ", fault->line);
    fault_in_words(out, fault, verdict->faults.base);
}

static void word_board(Buffer *out, const Verdict *verdict)
{
    const Board *board = &verdict->board;
    unsigned base = verdict->faults.base;
    if (verdict->width_is_confirmed || !verdict->faults.length ||
        verdict->faults.kept->kind != FAULT_SIZE)
        buffer_printf(out, SIZE_FORMAT, SIZE_ARGS(board->size));
    else
        buffer_printf(out, "%" PRIu64 " uneven rows", board->size.rows);
    if (board->is_window)
        buffer_printf(out, " window at " CELL_FORMAT " of " SIZE_FORMAT, CELL_ARGS(board->at, base),
                      SIZE_ARGS(board->whole));
    if (verdict->status == STATUS_NO)
        buffer_printf(out, ", %" PRIu64 " fault%s", verdict->faults.count,
                      plural(verdict->faults.count));
    else if (verdict->said_no)
        buffer_append(out, span_of(", no tiling"));
    else
        buffer_printf(out, ", %" PRIu64 " tile%s", verdict->tiles, plural(verdict->tiles));
    if (verdict->holes == 1)
        buffer_printf(out, ", hole at " CELL_FORMAT, CELL_ARGS(verdict->hole, base));
    else if (verdict->holes)
        buffer_printf(out, ", %" PRIu64 " holes", verdict->holes);
    else
        buffer_append(out, span_of(", no hole"));
    if (verdict->was_split)
        buffer_append(out, span_of(", after splitting"));
    if (verdict->zero_is_tile)
        buffer_append(out, span_of(", taking 0 for a tile"));
    if (*verdict->assumed)
        buffer_printf(out, ", assuming %s", verdict->assumed);
}

static bool lists_faults(const Verdict *verdict)
{
    return verdict->status <= STATUS_NO && verdict->board.size.cols;
}

static void word_verdict(Buffer *out, const Verdict *verdict, bool about_board)
{
    buffer_printf(out, "%s: ", status_name(verdict->status));
    (about_board ? word_board : word_first_fault)(out, verdict);
    if (verdict->number > 1)
        buffer_printf(out, " (board %" PRIu64 ")", verdict->number);
}

void verdict_in_brief(Buffer *out, const Verdict *verdict)
{
    word_verdict(out, verdict, !verdict->status);
}

static size_t shown_faults(const Printer *printer, const Verdict *verdict)
{
    size_t kept = verdict->faults.length;
    return lists_faults(verdict) && printer->most_faults < kept ? (size_t)printer->most_faults
                                                                : kept;
}

void print_text(Printer *printer, const Verdict *verdict)
{
    Buffer line = {0};
    for (size_t i = 0; lists_faults(verdict) && i < shown_faults(printer, verdict); i++) {
        const Fault *fault = &verdict->faults.kept[i];
        buffer_printf(&line, fault->line ? "%s:%" PRIu64 ": " : "%s: ", verdict->file, fault->line);
        fault_in_words(&line, fault, verdict->faults.base);
        print_line(printer->out, &line);
    }
    buffer_printf(&line, "%s: ", verdict->file);
    word_verdict(&line, verdict, lists_faults(verdict));
    print_line(printer->out, &line);
    if (verdict->drawing)
        fprintf(printer->out, "\n%s\n", verdict->drawing);
    if (verdict->step)
        print_paragraph(printer->out, verdict->step);
}

static void print_fault(Record record, const Fault *fault, unsigned base)
{
    fprintf(record.out, "{\"kind\":\"%s\"", fault_name(fault->kind));
    record_number(record, "row", has_cell(fault), fault->cell.row + base);
    record_number(record, "col", has_cell(fault), fault->cell.col + base);
    record_number(record, "line", fault->line, fault->line);
    record_text(record, "message", fault->message);
    putc('}', record.out);
}

/* JSON and a table start and end with the same fields. */
static Record open_verdict(FILE *out, bool is_json, const Verdict *verdict)
{
    bool read = verdict->board.size.cols;
    Record record = record_open(out, is_json, verdict->file);
    record_number(record, "board", true, verdict->number);
    record_text(record, "status", status_name(verdict->status));
    record_number(record, "rows", read, verdict->board.size.rows);
    record_number(record, "cols", read, verdict->board.size.cols);
    record_number(record, "tiles", read, verdict->tiles);
    record_number(record, "holes", read, verdict->holes);
    record_number(record, "fault_count", true, verdict->faults.count);
    return record;
}

static void close_verdict(Record record, const Verdict *verdict)
{
    Cell hole = {CELL_ARGS(verdict->hole, verdict->faults.base)};
    record_number(record, "hole_row", verdict->holes == 1, hole.row);
    record_number(record, "hole_col", verdict->holes == 1, hole.col);
    record_close(record);
}

void print_json(Printer *printer, const Verdict *verdict)
{
    FILE *out = printer->out;
    Record record = open_verdict(out, true, verdict);
    fputs(",\"faults\":[", out);
    for (size_t i = 0; i < shown_faults(printer, verdict); i++) {
        fputs(i ? "," : "", out);
        print_fault(record, &verdict->faults.kept[i], verdict->faults.base);
    }
    fprintf(out, "]%s%s%s", verdict->board.is_window ? ",\"window\":true" : "",
            verdict->was_split ? ",\"split\":true" : "",
            verdict->zero_is_tile ? ",\"zero_tile\":true" : "");
    if (*verdict->assumed)
        record_text(record, "assumed", verdict->assumed);
    if (verdict->step)
        record_text(record, "step", verdict->step);
    close_verdict(record, verdict);
}

void print_tsv_header(FILE *out)
{
    fputs(
        "file\tboard\tstatus\trows\tcols\ttiles\tholes\tfault_count\tfaults\thole_row\thole_col\n",
        out);
}

void print_tsv(Printer *printer, const Verdict *verdict)
{
    Record record = open_verdict(printer->out, false, verdict);
    Buffer fault = {0};
    if (shown_faults(printer, verdict))
        word_first_fault(&fault, verdict);
    record_text(record, "faults", buffer_string(&fault));
    free(fault.at);
    close_verdict(record, verdict);
}

Verdict verdict_of_error(const char *file, uint64_t number, const Error *error)
{
    Verdict verdict = {.file = file, .number = number, .status = error->status, .faults.most = 1};
    faults_add(&verdict.faults, error->status == STATUS_NO ? FAULT_SIZE : FAULT_UNREADABLE, NOWHERE,
               error->line, "%s", error->text);
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    faults_clear(&verdict->faults);
    free(verdict->drawing);
    free(verdict->step);
}

Status verdict_deliver(Verdict *verdict, Printer *printer)
{
    faults_sort(&verdict->faults);
    printer->print(printer, verdict);
    verdict_free(verdict);
    return verdict->status;
}
