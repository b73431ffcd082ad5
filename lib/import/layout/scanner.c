#include "scanner.h"

#include "start.h"
#include "tile/base/memory.h"

void scanner_start(Scanner *scanner, Input *input, const Guide *guide, Hints *hints)
{
    Lines *lines = &scanner->lines;
    *scanner = (Scanner){.lines = {input, hints, .only_numbers = guide->only_numbers},
                         .guide = guide,
                         .block = {.lines = lines, .guide = guide},
                         .outline.lines = lines,
                         .colors.lines = lines};
}

void scanner_free(Scanner *scanner)
{
    block_free(&scanner->block);
    outline_free(&scanner->outline);
    colors_free(&scanner->colors);
    lines_free(&scanner->lines);
}

static size_t start_at(Scanner *scanner, size_t at)
{
    Form asked = scanner->guide->form;
    for (Form form = FORM_COLOR; form > ANY_FORM; form--) {
        if (asked && asked != form)
            continue;
        size_t width = form == FORM_COLOR     ? colors_start(&scanner->colors, at, asked)
                       : form == FORM_OUTLINE ? outline_start(&scanner->outline, at, asked)
                                              : block_start(&scanner->block, at);
        scanner->form = form;
        if (width)
            return width;
    }
    return 0;
}

static void advise_on(Scanner *scanner, const Line *line)
{
    const char *advice = scanner->guide->advise ? scanner->guide->advise(line->text) : NULL;
    if (advice)
        scanner->lines.hints->advice = advice;
}

/* Text that says why no board will be found, or that the one found would be a part only. */
static void heed_text(Scanner *scanner, const Line *line)
{
    Span rest = line->text, first = span_word(&rest);
    if (first.length > 8 * MAX_LABEL && !line->is_rule)
        scanner->lines.hints->advice = "one word is very long, and a label has at most 32 bytes";
    if (span_is(first, "Columns") && span_word(&rest).length &&
        span_is(span_word(&rest), "through"))
        fail(&scanner->lines.input->error, line->number,
             "MATLAB has cut the rows into parts; print them whole, with disp(num2str(board))");
}

size_t scanner_next_board(Scanner *scanner)
{
    Lines *lines = &scanner->lines;
    size_t at = 0;
    for (const Line *line; (line = lines_peek(lines, at)) && !lines->input->error.status;) {
        const char *advice = lines->hints->advice;
        lines->hints->advice = NULL;
        size_t width = start_at(scanner, at);
        if (width && width < 8 && !lines->hints->advice)
            advise_on(scanner, lines_peek(lines, 0));
        if (width)
            return width;
        lines->hints->advice = advice;
        heed_text(scanner, line);
        if (!lines->hints->advice && !scanner->block.layout.width)
            advise_on(scanner, line);
        if (at < LINES_ABOVE)
            at++;
        else
            lines_skip(lines, 1);
    }
    lines_skip(lines, MIN(at, lines->count));
    return 0;
}

bool scanner_next_row(Scanner *scanner, CellRow *row)
{
    *row = (CellRow){.labels = row->labels};
    return scanner->form == FORM_COLOR     ? colors_next_row(&scanner->colors, row)
           : scanner->form == FORM_OUTLINE ? outline_next_row(&scanner->outline, row)
                                           : block_next_row(&scanner->block, row);
}
