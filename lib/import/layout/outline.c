#include "outline.h"

#include <stdlib.h>

#include "tile/base/memory.h"

enum { SAMPLE_ROWS = 16 };

#define WALLS "+-=|_ "

/* The line with a byte for each character. Corners become + and other symbols ?. */
static Span flatten(Buffer *buffer, Span text)
{
    unsigned char bits = 0;
    text = span_trim_end(text);
    for (size_t i = 0; i < text.length; i++)
        bits |= (unsigned char)text.at[i];
    if (bits < 128)
        return text;
    char *to = buffer->at = reserve(buffer->at, &buffer->capacity, text.length, 1);
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.at[i];
        bool is_corner = c == 0xe2 && (text.at[i + 1] | 1) == '\x95'; /* U+2500 to U+257F */
        *to = c < 128 ? (char)c : is_corner ? '+' : '?';
        to += (c & 0xc0) != 0x80;
    }
    return (Span){buffer->at, (size_t)(to - buffer->at)};
}

static char char_at(Span line, size_t column)
{
    return column < line.length ? line.at[column] : ' ';
}

/* What lies between the walls of a cell. */
static Span inside(const Outline *outline, Span line, size_t col)
{
    size_t start = MIN(outline->margin + col * outline->pitch + 1, line.length);
    return (Span){line.at + start, MIN(outline->pitch - 1, line.length - start)};
}

static bool has_wall_before(const Outline *outline, Span line, size_t col)
{
    return char_at(line, outline->margin + col * outline->pitch) == '|';
}

/* A label that fills a cell leaves no place for its underscore, which is then understood. */
static bool is_floor(const Outline *outline, Span part)
{
    for (size_t i = 0; i < part.length; i++)
        if (outline->underscores ? part.at[i] == '_' : part.at[i] != ' ')
            return true;
    return outline->underscores && part.length && !span_has(part, ' ');
}

/*
 * Reads the row of cells at line `at`, and the walls below it; these are empty if they
 * are missing.
 */
static bool read_lines(Outline *outline, size_t at, Span *cells, Span *walls)
{
    const Line *line = lines_peek(outline->lines, at);
    if (!line || line->gap || !span_has(line->text, '|'))
        return false;
    *walls = *cells = flatten(&outline->cell_line, line->text);
    if (!is_one_of(char_at(*cells, span_skip(*cells, 0, " 0123456789")), "|_") &&
        char_at(*cells, outline->margin) != '|')
        return false;
    if (outline->underscores)
        return true;
    line = lines_peek(outline->lines, at + 1);
    *walls = flatten(&outline->wall_line, line && !line->gap ? line->text : span_of(""));
    if (span_skip(*walls, 0, WALLS) < walls->length)
        walls->length = 0;
    return true;
}

static size_t lines_a_row(const Outline *outline)
{
    return outline->underscores ? 1 : 2;
}

/* Where the walls stand. Every distance between two of them is a multiple of the pitch. */
typedef struct {
    size_t least, most, pitch;
} Posts;

static void add_posts(Posts *posts, Span line, const char *marks)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.at[i] == ' ' || !is_one_of(line.at[i], marks))
            continue;
        if (posts->least <= posts->most)
            posts->pitch =
                greatest_divisor(posts->pitch, MAX(i, posts->least) - MIN(i, posts->least));
        posts->least = MIN(posts->least, i);
        posts->most = MAX(posts->most, i);
    }
}

/* Corners say most, since a label could be a bar. Marks show the cells of a wide area. */
static size_t measure(Outline *outline, size_t first)
{
    Posts corners = {SIZE_MAX, 0, 0}, bars = corners, dots = corners, bad = corners;
    Span cells, walls;
    size_t rows = 0;
    for (; rows < SAMPLE_ROWS &&
           read_lines(outline, first + rows * lines_a_row(outline), &cells, &walls);
         rows++) {
        add_posts(&corners, walls, "+|");
        add_posts(&bars, cells, "|");
        add_posts(&dots, cells, ".");
        add_posts(&bad, cells, "!");
        if (!walls.length && !rows)
            return 0;
    }
    Posts posts = corners.pitch && corners.pitch < corners.most - corners.least ? corners : bars;
    if (!posts.pitch)
        return 0;
    size_t finer = greatest_divisor(greatest_divisor(posts.pitch, dots.pitch), bad.pitch);
    outline->margin = posts.least;
    outline->pitch = finer > 1 ? finer : posts.pitch;
    outline->width = (posts.most - posts.least) / outline->pitch;
    return outline->pitch > 1 ? rows : 0;
}

static Span without_underscores(Span content)
{
    content = span_from(content, span_skip(content, 0, "_ "));
    while (content.length && content.at[content.length - 1] == '_')
        content.length--;
    return content;
}

/*
 * A tiling has inner walls that are drawn and others that are not, both across and down. The
 * picture of a board before tiling has them all, and no label but the hole's.
 */
static bool walls_decide(Outline *outline, size_t first, size_t rows)
{
    bool floor[2] = {0}, upright[2] = {0}, has_marks = false;
    size_t labels = 0;
    Span cells, walls;
    for (size_t row = 0; row < rows; row++) {
        read_lines(outline, first + row * lines_a_row(outline), &cells, &walls);
        if (!walls.length && row + 1 < rows)
            return false;
        for (size_t col = 0; col < outline->width; col++) {
            Span content = span_trim(without_underscores(inside(outline, cells, col)));
            bool is_mark = content.length && is_one_of(*content.at, "!.#");
            has_marks |= is_mark;
            labels += content.length && !is_mark;
            floor[is_floor(outline, inside(outline, walls, col))] |= row + 1 < rows;
            upright[has_wall_before(outline, cells, col)] |= col > 0;
        }
    }
    return (floor[0] && floor[1] && upright[0] && upright[1]) || (has_marks && !labels) ||
           (outline->underscores && rows > 1 && labels <= 1);
}

size_t outline_start(Outline *outline, size_t at, bool insist)
{
    const Line *next = lines_peek(outline->lines, at + 1);
    if (!next || !span_has(next->text, '|'))
        return 0;
    Span top = flatten(&outline->wall_line, lines_peek(outline->lines, at)->text);
    size_t start = top.length; /* of the wall, which may follow a prompt */
    while (start && is_one_of(top.at[start - 1], "+-=_ "))
        start--;
    top = span_trim(span_from(top, start));
    if (top.length < 3 || span_skip(top, 0, "+ ") == top.length)
        return 0;
    bool follows_one = outline->joins;
    outline->underscores = span_has(top, '_');
    size_t rows = measure(outline, at + 1);
    if (!rows ||
        !(walls_decide(outline, at + 1, rows) || insist ||
          (follows_one &&
           !span_trim(inside(outline, flatten(&outline->cell_line, next->text), 0)).length)))
        return 0;
    lines_skip(outline->lines, at + 1);
    free(outline->joins);
    free(outline->open_below);
    outline->joins = allocate(outline->width + 1, 1);
    outline->open_below = allocate(outline->width, sizeof(bool));
    outline->ended = false;
    return outline->width;
}

static bool goes_on(Outline *outline)
{
    Span cells, walls;
    return read_lines(outline, 0, &cells, &walls);
}

bool outline_next_row(Outline *outline, CellRow *row)
{
    Span cells, walls;
    if (outline->ended || !read_lines(outline, 0, &cells, &walls))
        return false;
    size_t width = outline->width;
    uint8_t *joins = outline->joins;
    bool open_at_bottom = false;
    for (size_t col = 0; col < width; col++)
        joins[col] = (uint8_t)((col && !has_wall_before(outline, cells, col)) * JOINED_LEFT |
                               outline->open_below[col] * JOINED_UP);
    for (size_t col = 0; col < width; col++) {
        Span content = inside(outline, cells, col);
        bool joined = joins[col] || joins[col + 1] & JOINED_LEFT;
        bool open = outline->open_below[col] = !is_floor(outline, inside(outline, walls, col));
        row->labels[col] = drawn_label(
            outline->underscores ? without_underscores(content) : content, !joined && !open);
        open_at_bottom |= open && joined;
    }
    row->joins = joins;
    row->line = lines_peek(outline->lines, 0)->number;
    row->count = width + (cells.length > outline->margin + width * outline->pitch + 1);
    outline->ended = !walls.length;
    lines_skip(outline->lines, walls.length ? lines_a_row(outline) : 1);
    /* A drawing that stops with a piece still open was cut short. */
    if (outline->ended || (open_at_bottom && !goes_on(outline))) {
        outline->lines->hints->advice = "the outline is not closed at the bottom";
        row->count = width - 1;
    }
    return true;
}

void outline_free(Outline *outline)
{
    free(outline->cell_line.at);
    free(outline->wall_line.at);
    free(outline->joins);
    free(outline->open_below);
}
