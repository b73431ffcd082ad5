#include "cells.h"

#include "base/memory.h"
#include "core/board.h"

Kind kind_of(char first)
{
    return is_digit(first)     ? KIND_DIGIT
           : is_upper(first)   ? KIND_UPPER
           : is_lower(first)   ? KIND_LOWER
           : is_visible(first) ? KIND_MARK
                               : KIND_WIDE;
}

Part part_of(const Layout *layout, const Line *line)
{
    size_t skipped = layout->indexed ? line->index_tokens : 0;
    return (Part){.text = span_from(line->text, skipped ? line->index_end : 0),
                  .tokens = line->tokens + skipped,
                  .count = line->count - skipped};
}

static void add(Cells *cells, Span cell)
{
    if (cells->count > MAX_COLS)
        return;
    if (cells->count == cells->capacity)
        cells->at = reserve(cells->at, &cells->capacity, cells->count + 1, sizeof cell);
    cells->at[cells->count++] = cell;
}

static void add_blanks(Cells *cells, size_t up_to)
{
    while (cells->count < MIN(up_to, MAX_COLS))
        add(cells, span_of(""));
}

size_t cells_doubled(const Cells *cells)
{
    size_t doubled = 0;
    for (size_t i = 1; i < cells->count; i++)
        doubled += span_equal(cells->at[i - 1], cells->at[i]);
    return doubled;
}

static void read_packed(const Layout *layout, Span text, Cells *cells)
{
    size_t indent = 0;
    while (indent < text.length && is_blank(text.at[indent]))
        indent++;
    Span rest = span_trim(text);
    size_t trailing = text.length - indent - rest.length;
    while (rest.length && cells->count <= MAX_COLS) {
        const char *at = rest.at;
        span_character(&rest);
        add(cells, span_trim((Span){at, (size_t)(rest.at - at)}));
    }
    if (cells->count + 1 != layout->width)
        return;
    if (indent == layout->fields.before + 1) {
        add(cells, span_of(""));
        memmove(cells->at + 1, cells->at, (cells->count - 1) * sizeof *cells->at);
        cells->at[0] = span_of("");
    } else if (trailing == layout->fields.after + 1) {
        add(cells, span_of(""));
    }
}

bool cells_in_columns(const Layout *layout, Span text, Cells *cells)
{
    Columns columns = layout->columns;
    ptrdiff_t pitch = (ptrdiff_t)columns.pitch, end = (ptrdiff_t)span_trim_end(text).length;
    cells->count = 0;
    if (!pitch || span_trim(text).at - text.at < columns.offset)
        return false;
    for (ptrdiff_t start = columns.offset; start < end; start += pitch) {
        const char *from = text.at + MAX(start, 0), *to = text.at + MIN(start + pitch, end);
        Span rest = {from, (size_t)(to - from)}, cell = span_word(&rest);
        bool aligned = columns.right ? !rest.length && start + pitch <= end : cell.at == from;
        /* Programs often print the hole as a string of its own, such as " X ". */
        aligned |= columns.pitch > 2 && cell.length == 1 && is_one_of(*cell.at, "Xx*#@");
        if (cell.length && (!aligned || span_trim(rest).length))
            return false;
        if (cell.length > 1 && !is_number(cell) && cell.length == columns.pitch && !is_plain(cell))
            return false;
        add(cells, cell);
    }
    if (text.length >= columns.length && cells->count + 1 == layout->width)
        add_blanks(cells, layout->width);
    return true;
}

/* How often `separator` stands before token `i`, or after the last if that is part.count. */
static size_t separators_before(Part part, size_t i, char separator)
{
    const char *from =
        i ? part.tokens[i - 1].text.at + part.tokens[i - 1].text.length : part.text.at;
    const char *to = i < part.count ? part.tokens[i].text.at : part.text.at + part.text.length;
    size_t count = 0;
    /* What stands outside the row's brackets parts rows, not cells. */
    bool first = !i && separator != ']', last = i == part.count && separator != ']';
    for (; from < to && !(last && is_one_of(*from, "]}")); from++)
        count = first && is_one_of(*from, "[{") ? 0 : count + (*from == separator);
    return count;
}

Fields fields_of(Part part)
{
    for (const char *separator = ",;|\t] "; part.count > 1 && *separator; separator++) {
        size_t between = separators_before(part, 1, *separator), i = 2;
        while (between && i < part.count && separators_before(part, i, *separator) == between)
            i++;
        if (between && i == part.count)
            return (Fields){*separator, separators_before(part, 0, *separator), between,
                            separators_before(part, i, *separator)};
    }
    return (Fields){0};
}

/* Reads a row whose separators show where cells are blank. False if they are out of step. */
static bool read_fields(Fields fields, Part part, Cells *cells)
{
    /* Between blanks, a blank cell takes a place of its own as well as a separator's. */
    size_t step = fields.between + (fields.separator == ' ');
    cells->count = 0;
    for (size_t i = 0; fields.separator && i <= part.count; i++) {
        size_t usual = !i ? fields.before : i < part.count ? fields.between : fields.after;
        size_t found = separators_before(part, i, fields.separator);
        if (found < usual && (i == 0 || i == part.count))
            found = usual;
        if (found < usual || (found - usual) % step)
            return false;
        add_blanks(cells, cells->count + (found - usual) / step);
        if (i < part.count)
            add(cells, part.tokens[i].text);
    }
    return fields.separator;
}

static bool has_inner_blank(const Cells *cells)
{
    for (size_t i = 1; i + 1 < cells->count; i++)
        if (!cells->at[i].length && cells->at[i - 1].length && cells->at[cells->count - 1].length)
            return true;
    return false;
}

static void trim_blanks(Cells *cells)
{
    while (cells->count && !cells->at[cells->count - 1].length)
        cells->count--;
}

/*
 * Tokens are the cells unless the spacing says otherwise: there are too few of them because they
 * touch or one cell is blank, or there is a blank cell besides a full row of them.
 */
static bool spacing_decides(const Layout *layout, Part part, Cells *cells)
{
    if (part.glued.length || !(layout->columns.pitch ? cells_in_columns(layout, part.text, cells)
                                                     : read_fields(layout->fields, part, cells)))
        return false;
    if (part.count != layout->width)
        return cells->count == layout->width || layout->touching;
    trim_blanks(cells);
    return has_inner_blank(cells) && (layout->columns.pitch || layout->fields.separator != ' ');
}

size_t cells_read(const Layout *layout, Part part, Cells *cells)
{
    cells->count = 0;
    if (layout->packed) {
        read_packed(layout, part.text, cells);
    } else if (!spacing_decides(layout, part, cells)) {
        cells->count = 0;
        if (part.glued.length)
            add(cells, part.glued);
        for (size_t i = 0; i < part.count; i++)
            add(cells, part.tokens[i].text);
    }
    return cells->count;
}
