/* tile-render: draws boards as text or pictures, and converts them. */
#include <unistd.h>

#include "cli/reading.h"
#include "draw.h"
#include "output.h"
#include "suffix.h"
#include "tile/base/memory.h"
#include "tile/parse.h"

enum { CELL = LONG_ONLY, FIT, ROTATE, FLIP, WINDOW, COLOR_BY, LABELS, AXES, STEPS, STEP, SEPARATE };

static const Option options[] = {
    {'f', "to", "FORMAT", "ascii, unicode, ansi, ppm, ppm-plain, svg, tiling, grid, list, corners"},
    {'o', "output", "FILE", "write to FILE; .ppm and .svg choose the format"},
    {SEPARATE, "separate", NULL, "with -o, write a numbered file for each board or frame"},
    {CELL, "cell", "PX", "the side of a cell, in pixels"},
    {FIT, "fit", "PX", "the longer side of the picture, at most"},
    {ROTATE, "rotate", "DEGREES", "turn the board clockwise by 90, 180 or 270"},
    {FLIP, "flip", "WAY", "mirror it before any turn: lr, tb or transpose"},
    {WINDOW, "window", "R,C,HxW", "draw only this part of the board"},
    {COLOR_BY, "color-by", "SCHEME", "distinct, orientation, level, nest, none or label"},
    {LABELS, "labels", NULL, "show the input's labels, or number the tiles"},
    {AXES, "axes", NULL, "number the rows and columns"},
    {STEPS, "steps", "PACE", "draw a frame for each step; PACE is level or tile"},
    {STEP, "step", "N", "draw only frame N; frame 0 has no tile"},
    {0},
};

static const Tool tool = {
    .name = "tile-render",
    .usage = "Usage: tile-render [options] [FILE...]\n"
             "Draws boards as text or pictures, with any faults marked, or converts them.\n",
    .examples = "  tile-gen 8 2 2 | tile-render\n"
                "  tile-gen 64 9 40 | tile-render --color-by level -o board.svg\n"
                "  tile-gen 32 9 20 | tile-render -f ppm --color-by level | pnmtopng > board.png\n",
    .options = options,
    .shared_options = reading_options,
};

static Reading reading;
static Drawing drawing;
static const char *output, *window, *format_name;
static Turn rotation;
static Buffer other_options; /* than -f and -o, for a message to repeat */

static void refuse_generator_format(const char *name)
{
    if (strcmp(name, "numbers") == 0 || strcmp(name, "classic") == 0)
        cli_fail("%s is a format of tile-gen; here, -f grid writes a board as numbers", name);
    if (strcmp(name, "colors") == 0)
        cli_fail("colors is a format of tile-gen, which makes it: tile-gen -f colors SIZE ROW COL; "
                 "to draw it, add: | tile-render -f ansi --color-by label");
}

static const Format *format_named(const char *name)
{
    static const Format *const formats[] = {
        &ascii_format, &unicode_format, &ansi_format, &ppm_format,  &plain_ppm_format,
        &svg_format,   &tiling_format,  &grid_format, &list_format, &corners_format,
    };
    const char *names[LENGTH(formats)];
    for (size_t i = 0; i < LENGTH(formats); i++)
        names[i] = formats[i]->name;
    refuse_generator_format(name);
    return formats[CLI_CHOICE("--to", name, names)];
}

/* Repeated flips add up, and so do rotations. */
static void take_turn(int key)
{
    static const struct {
        const char *name;
        Turn turn;
    } flips[] = {{"lr", {.flip_lr = true}},
                 {"tb", {.flip_tb = true}},
                 {"transpose", {.transpose = true}}},
      rotations[] = {{"0", {0}},
                     {"90", {.transpose = true, .flip_lr = true}},
                     {"180", {.flip_lr = true, .flip_tb = true}},
                     {"270", {.transpose = true, .flip_tb = true}}};
    if (key == FLIP)
        drawing.turn = turn_then(drawing.turn, flips[CLI_CHOICE("--flip", optarg, flips)].turn);
    else
        rotation = turn_then(rotation, rotations[CLI_CHOICE("--rotate", optarg, rotations)].turn);
}

static void take_option(int key)
{
    static const char *const paces[] = {[BY_LEVEL] = "level", [BY_TILE] = "tile"};
    switch (key) {
    case 'f':
        format_name = optarg;
        break;
    case 'o':
        output = strcmp(optarg, "-") == 0 ? NULL : optarg;
        break;
    case CELL:
        drawing.cell = cli_number("--cell", optarg, 1, 1 << 16);
        break;
    case FIT:
        drawing.fit = cli_number("--fit", optarg, 1, 1 << 16);
        break;
    case ROTATE:
    case FLIP:
        take_turn(key);
        break;
    case WINDOW:
        window = optarg;
        break;
    case COLOR_BY:
        drawing.scheme = scheme_named(optarg);
        break;
    case STEPS:
        drawing.stepped = true;
        drawing.pace = (Pace)CLI_CHOICE("--steps", optarg, paces);
        break;
    case STEP:
        drawing.stepped = drawing.one_step = true;
        drawing.step = cli_number("--step", optarg, 0, MAX_SIDE);
        break;
    default:
        reading_option(&reading, key, optarg);
    }
}

static void settle(char **operands)
{
    const char *others = buffer_string(&other_options);
    if (format_name)
        refuse_foreign_format(format_name, others, operands);
    drawing.format =
        format_name ? format_named(format_name) : format_for_file(output, others, operands);
    const Format *format = drawing.format;
    Error error;
    if (drawing.cell && drawing.fit)
        cli_fail("give --cell or --fit, not both");
    if ((drawing.labels || drawing.axes) && format->medium != TEXT && format->medium != VECTOR)
        cli_fail("--labels and --axes need -f ascii, unicode, ansi or svg");
    if (drawing.separate && !output)
        cli_fail("--separate needs -o FILE, to name its files after");
    if (drawing.stepped && !drawing.one_step && !drawing.separate && format->holds_one &&
        format->medium != VECTOR)
        cli_fail("-f %s holds one frame; choose it with --step N, or use --separate", format->name);
    drawing.turn = turn_then(drawing.turn, rotation);
    drawing.has_window = window;
    if (window && !parse_window(span_of(window), reading.options.base, &drawing.window, &error))
        cli_fail_on(NULL, &error);
    reading_settle(&reading);
    draw_prepare(&drawing, &reading.options);
    if (output)
        output_open(output, drawing.separate);
    if (format->binary && isatty(STDOUT_FILENO))
        cli_fail(
            "-f ppm is binary and would garble the terminal; use -o FILE.ppm, a pipe, or -f ansi");
}

static void warn_of_stray_line(const Reader *reader)
{
    static bool has_warned;
    const Findings *findings = reader_findings(reader);
    if (has_warned || !findings->hints.row_after_gap || !findings->has_bad_piece ||
        reading.options.expected.size.rows)
        return;
    has_warned = true;
    cli_warn("%s:%" PRIu64 ": an empty line or a rule ends the board above this row; if they are "
             "one board, remove it, or give --size for a square",
             reader_name(reader), findings->hints.row_after_gap);
}

/*
 * A wrong board that could be drawn is status 0. One that was refused has set the
 * reader's error.
 */
static Status draw_and_warn(Reader *reader)
{
    draw_board(&drawing, reader);
    reading_warn(reader);
    warn_of_stray_line(reader);
    return STATUS_YES;
}

static Status draw_path(const char *path)
{
    return reading_each_board(path, &reading.options, draw_and_warn, STATUS_YES);
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    for (int key; (key = cli_option(argc, argv)) != -1;) {
        if (key != 'f' && key != 'o' && key != SEPARATE)
            cli_quote_option(&other_options, key);
        drawing.labels |= key == LABELS;
        drawing.axes |= key == AXES;
        drawing.separate |= key == SEPARATE;
        take_option(key);
    }
    settle(argv + optind);
    int status = cli_finish((int)cli_each_file(argv + optind, draw_path));
    if (status == STATUS_YES)
        output_commit();
    return status;
}
