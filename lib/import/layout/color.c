#include "color.h"

#include <stdlib.h>

#include "tile/base/memory.h"

enum {
    SAMPLE_ROWS = 16,
    MOST_ODD_GLYPHS = 4, /* as many as mark a hole; more are labels */
    RIGHT_WALL = 0x2595,
};

static bool is_mark(uint32_t c)
{
    return c == DRAWN_UNCOVERED || c == DRAWN_BAD;
}

static Label colour_at(const Colors *colors, size_t i)
{
    const Glyph *glyph = &colors->glyphs[i];
    return colors->background || glyph->character != ' ' ? glyph->colours[colors->background] : 0;
}

static void read_glyphs(Colors *colors, const Line *line)
{
    Span rest = line->raw.length ? line->raw : line->text;
    colors->glyphs =
        reserve(colors->glyphs, &colors->capacity, line->text.length + 1, sizeof(Glyph));
    for (colors->count = 0; rest.length;) {
        size_t escape = *rest.at == '\033' ? escape_length(rest) : 0;
        if (escape) {
            pen_apply(&colors->pen, (Span){rest.at, escape});
            rest = span_from(rest, escape);
            continue;
        }
        uint32_t c = span_character(&rest);
        const Pen *pen = &colors->pen;
        if (colors->count == colors->capacity)
            colors->glyphs =
                reserve(colors->glyphs, &colors->capacity, colors->count + 1, sizeof(Glyph));
        colors->glyphs[colors->count++] =
            (Glyph){c == '\t' ? ' ' : c,
                    pen->underlined,
                    {pen->colours[pen->reversed], pen->colours[!pen->reversed]}};
    }
}

/* The glyphs that are no cells: a prompt or an index before the first colour. */
static size_t first_coloured(const Colors *colors)
{
    size_t i = 0;
    while (i < colors->count && !colors->glyphs[i].colours[0] && !colors->glyphs[i].colours[1])
        i++;
    return i < colors->count ? i : 0;
}

/* A row has few different glyphs: the usual one, the hole's and marks. A title has many. */
static bool is_row(const Colors *colors, const Line *line)
{
    uint32_t seen[3];
    size_t kinds = 0, filled = 0;
    for (size_t i = first_coloured(colors); i < colors->count; i++) {
        const Glyph *glyph = &colors->glyphs[i];
        size_t known = 0;
        if (glyph->character == RIGHT_WALL)
            return true;
        filled += glyph->character != ' ' || glyph->colours[1];
        while (known < MIN(kinds, LENGTH(seen)) && seen[known] != glyph->character)
            known++;
        if (glyph->character != ' ' && !is_mark(glyph->character) &&
            known == MIN(kinds, LENGTH(seen)) && kinds++ < LENGTH(seen))
            seen[known] = glyph->character;
    }
    bool is_rule = line->is_rule && (span_has(line->text, '-') || span_has(line->text, '='));
    size_t most_kinds = !line->raw.length ? 1 : colors->any_glyph ? SIZE_MAX : LENGTH(seen);
    return filled && !is_rule && kinds <= most_kinds && (line->raw.length || filled > 1);
}

/* What the first rows show of the glyphs and colours in use. */
typedef struct {
    size_t rows;
    size_t glyphs, lead; /* Boyer and Moore's vote for the usual glyph */
    Label first[2];
    bool varies[2];
} Palette;

static void add_to_palette(Colors *colors, Palette *palette)
{
    for (size_t i = first_coloured(colors); i < colors->count; i++) {
        const Glyph *glyph = &colors->glyphs[i];
        colors->has_walls |= glyph->character == RIGHT_WALL;
        for (size_t ground = glyph->character == ' '; ground < 2; ground++) {
            if (!palette->first[ground])
                palette->first[ground] = glyph->colours[ground];
            palette->varies[ground] |=
                glyph->colours[ground] && glyph->colours[ground] != palette->first[ground];
        }
        if (glyph->character == ' ' || is_mark(glyph->character))
            continue;
        if (!palette->lead)
            colors->usual = glyph->character;
        palette->lead = glyph->character == colors->usual ? palette->lead + 1 : palette->lead - 1;
        palette->glyphs++;
    }
}

/* Reads line `at` if it is a row of the board that has `rows` rows above it. */
static bool read_row(Colors *colors, size_t at, uint64_t rows)
{
    const Line *line = lines_peek(colors->lines, at);
    if (!line || (rows && (line->home || line->gap > (rows > 1 ? colors->gap : 1))))
        return false;
    if (rows == 1)
        colors->gap = line->gap;
    read_glyphs(colors, line);
    return is_row(colors, line);
}

/*
 * All cells have one width, so the places where a colour ends are a multiple of the pitch apart.
 * A glyph that marks the hole may be narrower than the others.
 */
static void measure_end(Colors *colors, size_t end, size_t *first_end)
{
    if (!end || (!colors->background && colors->glyphs[end - 1].character != colors->usual))
        return;
    *first_end = *first_end ? *first_end : end;
    colors->pitch = greatest_divisor(colors->pitch, end - *first_end);
}

/* Cells start where the colour changes, so all such places are a multiple of the pitch apart. */
static void measure_row(Colors *colors, size_t *others)
{
    size_t origin = SIZE_MAX, end = 0, marks[2] = {SIZE_MAX, SIZE_MAX}, first_end = 0;
    Label previous = 0;
    for (size_t i = 0; i < colors->count; i++) {
        uint32_t c = colors->glyphs[i].character;
        Label colour = colour_at(colors, i);
        if (colour && origin == SIZE_MAX)
            origin = i;
        if (origin == SIZE_MAX)
            continue;
        if (colour && colour != previous) {
            colors->pitch = greatest_divisor(colors->pitch, i - origin);
            measure_end(colors, end, &first_end);
        }
        if (c == RIGHT_WALL)
            colors->pitch = greatest_divisor(colors->pitch, i + 1 - origin);
        if (is_mark(c) && colors->has_walls) { /* each cell of a wide piece has one */
            size_t *first = &marks[c == DRAWN_BAD];
            *first = MIN(*first, i);
            colors->pitch = greatest_divisor(colors->pitch, i - *first);
        }
        previous = colour ? colour : previous;
        end = colour ? i + 1 : end;
        *others += c != ' ' && c != colors->usual && !is_mark(c) && (colour || c != '|');
    }
    if (origin == SIZE_MAX)
        return;
    measure_end(colors, end, &first_end);
    if (origin <= colors->margin)
        colors->length = colors->count;
    colors->margin = MIN(colors->margin, origin);
    colors->width = MAX(colors->width, end - origin); /* in characters, until the pitch is known */
}

static bool has_right_wall(Span line)
{
    while (line.length)
        if (span_character(&line) == RIGHT_WALL)
            return true;
    return false;
}

size_t colors_start(Colors *colors, size_t at, bool insist)
{
    const Line *next = lines_peek(colors->lines, at + 1);
    if (!lines_peek(colors->lines, at)->raw.length && !(next && next->raw.length))
        return 0;
    /* A plain line just above a drawing with walls is its axis, and no row of any layout. */
    at += !lines_peek(colors->lines, at)->raw.length && has_right_wall(next->text);
    Palette palette = {0};
    *colors = (Colors){.lines = colors->lines,
                       .margin = SIZE_MAX,
                       .any_glyph = insist,
                       .usual = ' ',
                       .glyphs = colors->glyphs,
                       .capacity = colors->capacity,
                       .joins = colors->joins};
    for (; palette.rows < SAMPLE_ROWS && read_row(colors, at + palette.rows, palette.rows);
         palette.rows++)
        add_to_palette(colors, &palette);
    colors->background =
        palette.varies[1] || colors->has_walls || (palette.first[1] && !palette.varies[0]);
    if (palette.glyphs <= MOST_ODD_GLYPHS && colors->background)
        colors->usual = ' ';
    size_t others = 0;
    colors->pen = (Pen){0};
    for (size_t row = 0; row < palette.rows && read_row(colors, at + row, row); row++)
        measure_row(colors, &others);
    if (!colors->pitch || (palette.rows < 2 && !colors->has_walls))
        return 0;
    const Line *first = lines_peek(colors->lines, at);
    if (!first->raw.length && 2 * first->text.length <= colors->width)
        return 0; /* as in fence.h, it is text unless it has cells for over half the width */
    colors->width = (colors->width + colors->pitch - 1) / colors->pitch;
    /* A 2x2 board has one label and a hole, whether or not its colours mean anything. */
    bool labelled =
        others > MOST_ODD_GLYPHS || (colors->width == 2 && colors->usual < 128 &&
                                     colors->usual != ' ' && !is_one_of((char)colors->usual, "#*"));
    if (!colors->has_walls && !insist && (labelled || !palette.varies[colors->background]))
        return 0;
    colors->any_glyph = labelled;
    colors->pen = (Pen){0};
    free(colors->joins);
    colors->joins = allocate(colors->width + 1, 1);
    lines_skip(colors->lines, at);
    return colors->width;
}

/* A mark, or else a glyph of its own, or else the one colour of the glyphs from `start` on. */
static Label label_of_cell(const Colors *colors, size_t start)
{
    Label colour = 0;
    bool mixed = false;
    for (size_t i = start; i < MIN(start + colors->pitch, colors->count); i++) {
        uint32_t c = colors->glyphs[i].character;
        Label own = colour_at(colors, i);
        if (is_mark(c))
            return c;
        if (c != ' ' && c != colors->usual && !colors->any_glyph && !colors->has_walls)
            return c < 128 ? c : '?';
        mixed |= colour && own && own != colour;
        colour = own ? own : colour;
    }
    return mixed ? DRAWN_BAD : colour ? colour : BLANK_LABEL;
}

/* Each cell's floor is kept in a spare bit of `joins`, for the next row. */
static void join_by_walls(Colors *colors, size_t start, CellRow *row)
{
    enum { OPEN_BELOW = 4 };
    bool open_left = false;
    for (size_t col = 0; col < MIN(row->count, colors->width); col++) {
        const Glyph *last =
            &colors->glyphs[MIN(start + (col + 1) * colors->pitch, colors->count) - 1];
        bool open_right = last->character != RIGHT_WALL;
        colors->joins[col] =
            (uint8_t)(open_left * JOINED_LEFT | (colors->joins[col] & OPEN_BELOW ? JOINED_UP : 0) |
                      !last->underlined * OPEN_BELOW);
        if (row->labels[col] != DRAWN_UNCOVERED && row->labels[col] != DRAWN_BAD)
            row->labels[col] = colors->joins[col] || open_right ? NAMELESS_LABEL : '#';
        open_left = open_right;
    }
    row->joins = colors->joins;
}

bool colors_next_row(Colors *colors, CellRow *row)
{
    /* colors_start() has settled that the first line is a row, and knew less of the glyphs then. */
    if (!read_row(colors, 0, colors->rows) && colors->rows)
        return false;
    size_t start = colors->margin, end = colors->count;
    /* A prompt shifts the first row, which is then counted from its end. */
    if (!colors->rows && end > colors->length &&
        start + end - colors->length <= first_coloured(colors))
        start += end - colors->length;
    size_t full = start + (colors->width - 1) * colors->pitch + 1;
    while (end > full && is_one_of((char)MIN(colors->glyphs[end - 1].character, 127), " |") &&
           !colour_at(colors, end - 1))
        end--;
    row->count = (end - MIN(start, end) + colors->pitch - 1) / colors->pitch;
    if (2 * row->count <= colors->width && colors->rows)
        return false;
    for (size_t col = 0; col < MIN(row->count, colors->width); col++)
        row->labels[col] = label_of_cell(colors, start + col * colors->pitch);
    for (size_t i = 0; i < MIN(start, end); i++)
        row->count += row->count == colors->width && colour_at(colors, i);
    if (colors->has_walls)
        join_by_walls(colors, start, row);
    row->line = lines_peek(colors->lines, 0)->number;
    colors->rows++;
    lines_skip(colors->lines, 1);
    return true;
}

void colors_free(Colors *colors)
{
    free(colors->glyphs);
    free(colors->joins);
}
