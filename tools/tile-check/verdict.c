#include "verdict.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "fields.h"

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

static void print_line(FILE *out, Buffer *line)
{
    print_span_safely(out, buffer_span(line));
    putc('\n', out);
    line->length = 0;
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
    free(line.at);
    if (verdict->drawing)
        fprintf(printer->out, "\n%s\n", verdict->drawing);
    if (verdict->step)
        print_paragraph(printer->out, verdict->step);
}

static void json_fault(FILE *out, const Fault *fault, unsigned base)
{
    fprintf(out, "{\"kind\":\"%s\"", fault_name(fault->kind));
    json_number(out, "row", has_cell(fault), fault->cell.row + base);
    json_number(out, "col", has_cell(fault), fault->cell.col + base);
    json_number(out, "line", fault->line, fault->line);
    json_text(out, "message", fault->message);
    putc('}', out);
}

void print_json(Printer *printer, const Verdict *verdict)
{
    FILE *out = printer->out;
    bool read = verdict->board.size.cols;
    fputs("{\"file\":", out);
    json_string(out, verdict->file);
    json_number(out, "board", true, verdict->number);
    fprintf(out, ",\"status\":\"%s\"", status_name(verdict->status));
    json_number(out, "rows", read, verdict->board.size.rows);
    json_number(out, "cols", read, verdict->board.size.cols);
    json_number(out, "tiles", read, verdict->tiles);
    json_number(out, "holes", read, verdict->holes);
    json_number(out, "fault_count", true, verdict->faults.count);
    fputs(",\"faults\":[", out);
    for (size_t i = 0; i < shown_faults(printer, verdict); i++) {
        fputs(i ? "," : "", out);
        json_fault(out, &verdict->faults.kept[i], verdict->faults.base);
    }
    fprintf(out, "]%s%s%s", verdict->board.is_window ? ",\"window\":true" : "",
            verdict->was_split ? ",\"split\":true" : "",
            verdict->zero_is_tile ? ",\"zero_tile\":true" : "");
    if (*verdict->assumed)
        json_text(out, "assumed", verdict->assumed);
    if (verdict->step)
        json_text(out, "step", verdict->step);
    fputs("}\n", out);
}

void print_tsv_header(FILE *out)
{
    fputs("file\tboard\tstatus\trows\tcols\ttiles\tholes\tfault_count\tfaults\n", out);
}

void print_tsv(Printer *printer, const Verdict *verdict)
{
    FILE *out = printer->out;
    bool read = verdict->board.size.cols;
    tsv_file(out, verdict->file);
    tsv_number(out, true, verdict->number);
    tsv_text(out, status_name(verdict->status));
    tsv_number(out, read, verdict->board.size.rows);
    tsv_number(out, read, verdict->board.size.cols);
    tsv_number(out, read, verdict->tiles);
    tsv_number(out, read, verdict->holes);
    tsv_number(out, true, verdict->faults.count);
    Buffer fault = {0};
    if (shown_faults(printer, verdict))
        word_first_fault(&fault, verdict);
    tsv_text(out, buffer_string(&fault));
    free(fault.at);
    putc('\n', out);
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
