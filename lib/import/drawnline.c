#include "drawnline.h"

#include "classes.h"
#include "layout/kind.h"
#include "tile/base/memory.h"

/* ". = free" and "free ., hole #" only speak of the marks: each stands once, and is explained. */
static bool is_legend(Span line)
{
    size_t dots = 0, hashes = 0;
    bool defines = false, has_word_between = false;
    for (size_t i = 0; i < line.length && dots < 2 && hashes < 2; i++) {
        if (!is_one_of(line.at[i], ".#") || (i && is_letter(line.at[i - 1])))
            continue;
        ++*(line.at[i] == '.' ? &dots : &hashes);
        size_t next = skip_classes(line, i + 1, BETWEEN_CELLS);
        if (next < line.length && is_one_of(line.at[next], ".#"))
            return false;
        has_word_between = dots && hashes && has_prose((Span){line.at, i});
        defines |= next < line.length && is_one_of(line.at[next], "=:");
    }
    return dots < 2 && hashes < 2 && (has_word_between || (defines && has_prose(line)));
}

RowShape shape_of(Span line)
{
    RowShape shape = {.is_legend = is_legend(line)};
    char previous = 0;
    for (size_t i = 0; (i = skip_classes(line, i, BETWEEN_CELLS)) < line.length;
         previous = line.at[i++]) {
        if (shape.cells++)
            *(is_in(line.at[i - 1], BETWEEN_CELLS) ? &shape.parted : &shape.touching) = true;
        shape.marks += is_one_of(line.at[i], ".#");
        shape.doubled += line.at[i] == previous && !is_one_of(previous, ".#-=");
    }
    return shape;
}

bool has_prose(Span line)
{
    for (size_t at = 0, end; (at = skip_classes(line, at, BETWEEN_CELLS)) < line.length; at = end) {
        end = find_classes(line, at, BETWEEN_CELLS);
        if (end - at > 1 && !(kind_of((Span){line.at + at, end - at}) & (KIND_NUMBER | KIND_CODE)))
            return true;
    }
    return false;
}

bool holds_cells(Span line, size_t width)
{
    if (is_legend(line))
        return false;
    for (size_t at = 0; at < line.length; at++) {
        if (at && !is_in(line.at[at - 1], BETWEEN_CELLS) &&
            !is_one_of(line.at[at - 1], PROMPT_MARKS "("))
            continue;
        size_t end = span_skip(line, at, ".#"), marks = end - at;
        bool stands_alone = end == line.length || is_in(line.at[end], BETWEEN_CELLS);
        if ((marks > 1 || stands_alone) &&
            (marks == width || span_has((Span){line.at + at, marks}, '.')))
            return true;
    }
    return false;
}

/* How many words the line has, if all are positive numbers; or 0. The last two go to `last`. */
static size_t count_numbers(Span line, Size *last)
{
    size_t count = 0;
    for (size_t at = 0, end; (at = skip_classes(line, at, BETWEEN_CELLS)) < line.length; at = end) {
        end = find_classes(line, at, BETWEEN_CELLS);
        last->rows = last->cols;
        if (line.at[at] == '0' || !parse_digits((Span){line.at + at, end - at}, &last->cols))
            return 0;
        count++;
    }
    return count;
}

/* The first cell at or after *at, which moves past it; or 0. */
static char next_cell(Span line, size_t *at)
{
    *at = skip_classes(line, MIN(*at, line.length), BETWEEN_CELLS);
    return *at < line.length ? line.at[(*at)++] : '\0';
}

static bool first_cell_makes_tile(Span line, Span below)
{
    size_t at = skip_classes(line, 0, BETWEEN_CELLS), under = at;
    char label = next_cell(line, &at);
    bool has_right = next_cell(line, &at) == label, has_below = next_cell(below, &under) == label;
    return has_right ? has_below != (next_cell(below, &under) == label) : has_below;
}

bool is_size_line(Lines *lines, RowShape shape, Size *stated)
{
    Span text = lines_peek(lines, 0)->text;
    Size size = {0};
    size_t numbers = count_numbers(text, &size);
    if (!shape.marks && shape.cells <= 3 && span_skip(text, 0, "0 \t") == text.length)
        return !lines_peek(lines, 1);
    bool is_all_marks = shape.marks == shape.cells && !(shape.parted && shape.touching);
    if (!numbers || numbers > 3 || is_all_marks || !lines_peek(lines, 1))
        return false;
    Span below = lines_peek(lines, 1)->text;
    if ((numbers != 2 && shape.cells == shape_of(below).cells) ||
        (!shape.marks && first_cell_makes_tile(text, below)))
        return false;
    *stated = numbers == 2 ? size : (Size){0};
    return true;
}
