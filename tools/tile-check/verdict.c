#include "verdict.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "cli/fields.h"
#include "cli/prose.h"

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

/* There may be a million verdicts, so their usual numbers do not go through printf(). */
static void word_pair(Buffer *out, uint64_t first, const char *between, uint64_t second)
{
    buffer_number(out, first);
    buffer_put(out, between);
    buffer_number(out, second);
}

/* As in ", 21 tiles". */
static void word_count(Buffer *out, uint64_t count, const char *noun)
{
    buffer_put(out, ", ");
    buffer_number(out, count);
    buffer_put(out, " ");
    buffer_put(out, noun);
    buffer_put(out, plural(count));
}

void fault_in_words(Buffer *out, const Fault *fault, unsigned base)
{
    if (has_cell(fault)) {
        buffer_put(out, "cell ");
        word_pair(out, fault->cell.row + base, ",", fault->cell.col + base);
        buffer_put(out, ": ");
    }
    buffer_put(out, fault->message);
}

static void word_first_fault(Buffer *out, const Verdict *verdict)
{
    const Fault *fault = verdict->faults.kept;
    if (fault->line)
        buffer_printf(out, "line %" PRIu64 ": ", fault->line);
    fault_in_words(out, fault, verdict->faults.base);
}

static void word_size(Buffer *out, const Verdict *verdict)
{
    const Board *board = &verdict->board;
    if (verdict->width_is_confirmed || !verdict->faults.length ||
        verdict->faults.kept->kind != FAULT_SIZE)
        word_pair(out, board->size.rows, "x", board->size.cols);
    else
        buffer_printf(out, "%" PRIu64 " uneven rows", board->size.rows);
    if (board->is_window)
        buffer_printf(out, " window at " CELL_FORMAT " of " SIZE_FORMAT,
                      CELL_ARGS(board->at, verdict->faults.base), SIZE_ARGS(board->whole));
}

static void word_board(Buffer *out, const Verdict *verdict)
{
    unsigned base = verdict->faults.base;
    word_size(out, verdict);
    if (verdict->status == STATUS_NO)
        word_count(out, verdict->faults.count, "fault");
    else if (verdict->said_no)
        buffer_put(out, ", no tiling");
    else
        word_count(out, verdict->tiles, "tile");
    if (verdict->holes == 1) {
        buffer_put(out, ", hole at ");
        word_pair(out, verdict->hole.row + base, ",", verdict->hole.col + base);
    } else if (verdict->holes) {
        word_count(out, verdict->holes, "hole");
    } else {
        buffer_put(out, ", no hole");
    }
    if (verdict->was_split)
        buffer_put(out, ", after splitting");
    if (verdict->zero_is_tile)
        buffer_put(out, ", taking 0 for a tile");
    if (*verdict->assumed)
        buffer_printf(out, ", assuming %s", verdict->assumed);
}

static bool lists_faults(const Verdict *verdict)
{
    return verdict->status <= STATUS_NO && verdict->board.size.cols;
}

static void word_verdict(Buffer *out, const Verdict *verdict, bool about_board)
{
    buffer_put(out, status_name(verdict->status));
    buffer_put(out, ": ");
    if (about_board)
        word_board(out, verdict);
    else
        word_first_fault(out, verdict);
    if (verdict->number > 1) {
        buffer_put(out, " (board ");
        buffer_number(out, verdict->number);
        buffer_put(out, ")");
    }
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

/* As compilers write it: "FILE:LINE: ", or "FILE: " if the line is 0. */
static void word_source(Buffer *out, const char *file, uint64_t line)
{
    buffer_put(out, file);
    if (line) {
        buffer_put(out, ":");
        buffer_number(out, line);
    }
    buffer_put(out, ": ");
}

void print_text(Printer *printer, const Verdict *verdict)
{
    Buffer line = {0};
    for (size_t i = 0; lists_faults(verdict) && i < shown_faults(printer, verdict); i++) {
        const Fault *fault = &verdict->faults.kept[i];
        word_source(&line, verdict->file, fault->line);
        fault_in_words(&line, fault, verdict->faults.base);
        print_line(printer->out, &line);
    }
    word_source(&line, verdict->file, 0);
    word_verdict(&line, verdict, lists_faults(verdict));
    print_line(printer->out, &line);
    if (verdict->drawing)
        fprintf(printer->out, "\n%s\n", verdict->drawing);
    if (verdict->step)
        print_paragraph(printer->out, verdict->step);
}

static void add_fault(Fields fields, const Fault *fault, unsigned base)
{
    buffer_put(fields.text, "{\"kind\":");
    json_string(fields.text, fault_name(fault->kind));
    fields_number(fields, "row", has_cell(fault), fault->cell.row + base);
    fields_number(fields, "col", has_cell(fault), fault->cell.col + base);
    fields_number(fields, "line", fault->line, fault->line);
    fields_text(fields, "message", fault->message);
    buffer_put(fields.text, "}");
}

/* JSON and a table start and end with the same fields. */
static Fields open_verdict(bool is_json, const Verdict *verdict)
{
    bool read = verdict->board.size.cols;
    Fields fields = fields_open(is_json, verdict->file);
    fields_number(fields, "board", true, verdict->number);
    fields_text(fields, "status", status_name(verdict->status));
    fields_number(fields, "rows", read, verdict->board.size.rows);
    fields_number(fields, "cols", read, verdict->board.size.cols);
    fields_number(fields, "tiles", read, verdict->tiles);
    fields_number(fields, "holes", read, verdict->holes);
    fields_number(fields, "fault_count", true, verdict->faults.count);
    return fields;
}

static void close_verdict(Fields fields, const Verdict *verdict, FILE *out)
{
    Cell hole = {CELL_ARGS(verdict->hole, verdict->faults.base)};
    fields_number(fields, "hole_row", verdict->holes == 1, hole.row);
    fields_number(fields, "hole_col", verdict->holes == 1, hole.col);
    fields_print(fields, out);
}

void print_json(Printer *printer, const Verdict *verdict)
{
    Fields fields = open_verdict(true, verdict);
    buffer_put(fields.text, ",\"faults\":[");
    for (size_t i = 0; i < shown_faults(printer, verdict); i++) {
        buffer_put(fields.text, i ? "," : "");
        add_fault(fields, &verdict->faults.kept[i], verdict->faults.base);
    }
    buffer_put(fields.text, "]");
    if (verdict->board.is_window)
        buffer_put(fields.text, ",\"window\":true");
    if (verdict->was_split)
        buffer_put(fields.text, ",\"split\":true");
    if (verdict->zero_is_tile)
        buffer_put(fields.text, ",\"zero_tile\":true");
    if (*verdict->assumed)
        fields_text(fields, "assumed", verdict->assumed);
    if (verdict->step)
        fields_text(fields, "step", verdict->step);
    close_verdict(fields, verdict, printer->out);
}

void print_tsv_header(FILE *out)
{
    fputs(
        "file\tboard\tstatus\trows\tcols\ttiles\tholes\tfault_count\tfaults\thole_row\thole_col\n",
        out);
}

void print_tsv(Printer *printer, const Verdict *verdict)
{
    Fields fields = open_verdict(false, verdict);
    Buffer fault = {0};
    if (shown_faults(printer, verdict))
        word_first_fault(&fault, verdict);
    fields_text(fields, "faults", buffer_string(&fault));
    free(fault.at);
    close_verdict(fields, verdict, printer->out);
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
