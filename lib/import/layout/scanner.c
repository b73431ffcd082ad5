#include "scanner.h"

#include "start.h"
#include "tile/base/memory.h"

void scanner_start(Scanner *scanner, Input *input, const Guide *guide, Hints *hints)
{
    Lines *lines = &scanner->lines;
    *scanner =
        (Scanner){.lines = {input, hints, .only_numbers = guide->only_numbers, .fold = guide->fold},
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
    From asked = scanner->guide->from;
    for (From from = FROM_COLOR; from >= FROM_GRID; from--) {
        if (asked && asked != from)
            continue;
        size_t width = from == FROM_COLOR     ? colors_start(&scanner->colors, at, asked)
                       : from == FROM_OUTLINE ? outline_start(&scanner->outline, at, asked)
                                              : block_start(&scanner->block, at);
        scanner->from = from;
        if (width)
            return width;
    }
    return 0;
}

/* A plain PPM file is rows of numbers, often doubled, under "P3", two sides and a largest value. */
static bool starts_as_netpbm(Lines *lines)
{
    char head[80] = "";
    const Line *line;
    for (size_t i = 0; i < 5 && (line = lines_peek(lines, i)); i++)
        if (*line->text.at != '#')
            snprintf(strchr(head, '\0'), sizeof head - strlen(head), "%s\n", line->text.at);
    /* Under the title "P3", the first row of a board has no line end after two or three numbers. */
    int length = 0, full_range = 0;
    sscanf(head, "P%*[2356] %*[0-9] %*[0-9] %*[0-9]%*[\n]%n", &length);
    sscanf(head, "P%*[2356] %*[0-9] %*[0-9] 255%*[ ]%n", &full_range);
    return length || full_range;
}

void scanner_refuse_picture(Lines *lines)
{
    const Line *line = lines_peek(lines, 0);
    const char *start = line ? span_trim_start(line->text).at : "";
    bool is_xml = !strncmp(start, "<svg", 4) || !strncmp(start, "<?xml", 5) ||
                  !strncmp(start, "<!DOCTYPE svg", 13);
    const char *name = *start == 'P' && starts_as_netpbm(lines) ? "PPM"
                       : is_xml                                 ? "SVG"
                       : !strncmp(start, "\x89PNG", 4)          ? "PNG"
                                                                : NULL;
    if (name)
        fail(&lines->input->error, 0,
             "this is a picture (%s), and no board; write the board as text, as with -f tiling",
             name);
}

/* Text that says why no board will be found, or that the one found would be a part only. */
static void heed_text(Scanner *scanner, const Line *line)
{
    enum { ADVISED_LINES = 256 }; /* a longer text is no list with a few lines above it */
    Span rest = line->text, first = span_word(&rest);
    const char **advice = &scanner->lines.hints->advice;
    if (first.length > 8 * MAX_LABEL && !line->is_rule)
        *advice = "one word is very long, and a label has at most 32 bytes";
    if (!*advice && !scanner->block.layout.width && line->number <= ADVISED_LINES)
        *advice = scanner->guide->advise(line->text);
    if (span_is(first, "Columns") && span_word(&rest).length &&
        span_is(span_word(&rest), "through"))
        fail(&scanner->lines.input->error, line->number,
             "MATLAB has cut the rows into parts; print them whole, with disp(num2str(board))");
}

size_t scanner_next_board(Scanner *scanner)
{
    Lines *lines = &scanner->lines;
    size_t at = 0;
    lines->asked_width = scanner->guide->width;
    if (!lines->number)
        scanner_refuse_picture(lines);
    for (const Line *line; (line = lines_peek(lines, at)) && !lines->input->error.status;) {
        const char *advice = lines->hints->advice;
        lines->hints->advice = NULL;
        size_t width = start_at(scanner, at);
        if (width)
            return width;
        lines->hints->advice = advice;
        heed_text(scanner, line);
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
    return scanner->from == FROM_COLOR     ? colors_next_row(&scanner->colors, row)
           : scanner->from == FROM_OUTLINE ? outline_next_row(&scanner->outline, row)
                                           : block_next_row(&scanner->block, row);
}
