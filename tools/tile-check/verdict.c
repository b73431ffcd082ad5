#include "verdict.h"

#include "base/text.h"
#include "cli/cli.h"

static const char *status_name(Status status)
{
    return status == STATUS_YES ? "ok" : status == STATUS_NO ? "invalid" : "unreadable";
}

static const char *fault_name(FaultKind kind)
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

static void print_fault(FILE *out, const Verdict *verdict, const Fault *fault)
{
    if (has_cell(fault))
        fprintf(out, "cell " CELL_FORMAT ": ", CELL_ARGS(fault->cell, verdict->faults.base));
    print_safely(out, fault->message);
}

static void print_first_fault(FILE *out, const Verdict *verdict)
{
    const Fault *fault = verdict->faults.kept;
    if (fault->line)
        fprintf(out, "line %" PRIu64 ": ", fault->line);
    print_fault(out, verdict, fault);
}

static void print_board(FILE *out, const Verdict *verdict)
{
    const Board *board = &verdict->board;
    unsigned base = verdict->faults.base;
    fprintf(out, SIZE_FORMAT, SIZE_ARGS(board->size));
    if (board->is_window)
        fprintf(out, " window at " CELL_FORMAT " of " SIZE_FORMAT, CELL_ARGS(board->at, base),
                SIZE_ARGS(board->whole));
    if (verdict->status == STATUS_NO)
        fprintf(out, ", %" PRIu64 " fault%s", verdict->faults.count, plural(verdict->faults.count));
    else if (verdict->said_no)
        fputs(", no tiling", out);
    else
        fprintf(out, ", %" PRIu64 " tile%s", verdict->tiles, plural(verdict->tiles));
    if (verdict->holes == 1)
        fprintf(out, ", hole at " CELL_FORMAT, CELL_ARGS(verdict->hole, base));
    else if (verdict->holes)
        fprintf(out, ", %" PRIu64 " holes", verdict->holes);
    else
        fputs(", no hole", out);
    if (verdict->was_split)
        fputs(", after splitting", out);
    if (verdict->zero_is_tile)
        fputs(", taking 0 for a tile", out);
    if (*verdict->assumed)
        fprintf(out, ", assuming %s", verdict->assumed);
}

static bool lists_faults(const Verdict *verdict)
{
    return verdict->status <= STATUS_NO && verdict->board.size.cols;
}

static void end_line(FILE *out, const Verdict *verdict)
{
    if (verdict->number > 1)
        fprintf(out, " (board %" PRIu64 ")", verdict->number);
    putc('\n', out);
}

void print_brief(FILE *out, const Verdict *verdict)
{
    fprintf(out, "%s: ", status_name(verdict->status));
    (verdict->status ? print_first_fault : print_board)(out, verdict);
    end_line(out, verdict);
}

static size_t shown_faults(const Printer *printer, const Verdict *verdict)
{
    size_t kept = verdict->faults.length;
    return lists_faults(verdict) && printer->most_faults < kept ? (size_t)printer->most_faults
                                                                : kept;
}

void print_text(Printer *printer, const Verdict *verdict)
{
    FILE *out = printer->out;
    for (size_t i = 0; lists_faults(verdict) && i < shown_faults(printer, verdict); i++) {
        const Fault *fault = &verdict->faults.kept[i];
        print_safely(out, verdict->file);
        if (fault->line)
            fprintf(out, ":%" PRIu64, fault->line);
        fputs(": ", out);
        print_fault(out, verdict, fault);
        putc('\n', out);
    }
    print_safely(out, verdict->file);
    fprintf(out, ": %s: ", status_name(verdict->status));
    (lists_faults(verdict) ? print_board : print_first_fault)(out, verdict);
    end_line(out, verdict);
}

static void json_string(FILE *out, const char *text)
{
    putc('"', out);
    for (Span rest = span_of(text); rest.length;) {
        const char *at = rest.at;
        uint32_t character = span_character(&rest);
        if (character == '"' || character == '\\')
            putc('\\', out);
        if (is_printable(character))
            fwrite(at, 1, (size_t)(rest.at - at), out);
        else
            fprintf(out, "\\u%04" PRIx32, character == NOT_UTF8 ? 0xfffd : character);
    }
    putc('"', out);
}

static void json_number(FILE *out, const char *name, bool known, uint64_t value)
{
    if (known)
        fprintf(out, ",\"%s\":%" PRIu64, name, value);
    else
        fprintf(out, ",\"%s\":null", name);
}

static void json_fault(FILE *out, const Fault *fault, unsigned base)
{
    fprintf(out, "{\"kind\":\"%s\"", fault_name(fault->kind));
    json_number(out, "row", has_cell(fault), fault->cell.row + base);
    json_number(out, "col", has_cell(fault), fault->cell.col + base);
    json_number(out, "line", fault->line, fault->line);
    fputs(",\"message\":", out);
    json_string(out, fault->message);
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
        fprintf(out, ",\"assumed\":\"%s\"", verdict->assumed);
    fputs("}\n", out);
}

void print_tsv_header(FILE *out)
{
    fputs("file\tboard\tstatus\trows\tcols\ttiles\tholes\tfault_count\tfaults\n", out);
}

void print_tsv(Printer *printer, const Verdict *verdict)
{
    FILE *out = printer->out;
    /* A spreadsheet would take such a name for a formula or a quotation. It is the same file. */
    if (is_one_of(*verdict->file, "=+-@\""))
        fputs("./", out);
    print_safely(out, verdict->file);
    fprintf(out, "\t%" PRIu64 "\t%s\t", verdict->number, status_name(verdict->status));
    if (verdict->board.size.cols)
        fprintf(out, "%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64,
                SIZE_ARGS(verdict->board.size), verdict->tiles, verdict->holes);
    else
        fputs("\t\t\t", out);
    fprintf(out, "\t%" PRIu64 "\t", verdict->faults.count);
    if (shown_faults(printer, verdict))
        print_first_fault(out, verdict);
    putc('\n', out);
}

Verdict verdict_of_error(const char *file, uint64_t number, const Error *error)
{
    Verdict verdict = {.file = file, .number = number, .status = error->status, .faults.most = 1};
    faults_add(&verdict.faults, error->status == STATUS_NO ? FAULT_SIZE : FAULT_UNREADABLE, NOWHERE,
               error->line, "%s", error->text);
    return verdict;
}

Status verdict_deliver(Verdict *verdict, Printer *printer)
{
    faults_sort(&verdict->faults);
    printer->print(printer, verdict);
    faults_clear(&verdict->faults);
    return verdict->status;
}
