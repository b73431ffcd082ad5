/* Coloured blocks. A block's outline is its underline and a thin bar at its right edge. */
#include "text.h"

/* A cell's code is its paint times CODES_A_PAINT, plus these flags. */
enum { HAS_WALL = 1, HAS_FLOOR = 2, SETS_STYLE = 4, CODES_A_PAINT = 8 };
enum { CODES = PAINTS * CODES_A_PAINT, LONGEST_STYLE = 24 };

#define WALL "▕"
#define PLAIN_STYLE "\033[0m"

static TextPage page;

static struct {
    size_t inside; /* the width that they were made for */
    Stamps styles; /* the escape, if any, that starts each cell */
    Stamps walls;  /* what ends it */
    Stamps cells;  /* those two, with the inside between */
} glyphs;

static void add_style(Stamps *stamps, size_t code)
{
    Paint paint = (Paint)(code / CODES_A_PAINT);
    bool has_white_text = is_dark(paint) && paint != PAINT_HOLE;
    const Colour *text = has_white_text ? &palette[PAINT_PAPER] : &page.frame->lines->outline;
    char style[LONGEST_STYLE + 1];
    snprintf(style, sizeof style, "\033[%d;38;5;%d;48;5;%dm", code & HAS_FLOOR ? 4 : 24,
             text->terminal, palette[paint].terminal);
    stamps_add(stamps, code, span_of(style), (code & SETS_STYLE) != 0);
}

static void make_glyphs(void)
{
    glyphs.inside = page.inside;
    stamps_reset(&glyphs.styles, CODES, LONGEST_STYLE);
    stamps_reset(&glyphs.walls, CODES, strlen(WALL));
    stamps_reset(&glyphs.cells, CODES, LONGEST_STYLE + page.inside + strlen(WALL));
    for (size_t code = 0; code < CODES; code++) {
        add_style(&glyphs.styles, code);
        add_style(&glyphs.cells, code);
        text_stamp_inside(&page, &glyphs.cells, code, (Paint)(code / CODES_A_PAINT));
        Span wall = span_of(code & HAS_WALL ? WALL : " ");
        stamps_add(&glyphs.walls, code, wall, 1);
        stamps_add(&glyphs.cells, code, wall, 1);
    }
}

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    text_begin(&page, frame, 1, 0);
    if (glyphs.inside != page.inside)
        make_glyphs();
    return true;
}

static StampCode code_of(Paint paint, uint8_t open, bool sets_style)
{
    return (StampCode)(paint * CODES_A_PAINT | !(open & OPEN_RIGHT) * HAS_WALL |
                       !(open & OPEN_DOWN) * HAS_FLOOR | sets_style * SETS_STYLE);
}

static void row(const PaintedRow *painted)
{
    const uint8_t *restrict paint = painted->paint, *restrict open = painted->open;
    StampCode *restrict codes = page.codes;
    size_t cols = painted->cols;
    codes[0] = code_of(paint[0], open[0], true);
    for (size_t col = 1; col < cols; col++) {
        uint8_t change = (paint[col] ^ paint[col - 1]) | ((open[col] ^ open[col - 1]) & OPEN_DOWN);
        codes[col] = code_of(paint[col], open[col], change);
    }
    text_start_line(&page, painted);
    text_put_cells(
        &page, painted,
        (CellStamps){.whole = &glyphs.cells, .before = &glyphs.styles, .after = &glyphs.walls});
    text_put(&page, span_of(PLAIN_STYLE));
    text_end_line(&page);
}

const Format ansi_format = {.name = "ansi", .medium = TEXT, .begin = begin, .draw_row = row};
