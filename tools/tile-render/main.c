/* tile-render: draws boards as text or pictures, and converts them. */
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/reading.h"
#include "core/parse.h"
#include "draw.h"
#include "target.h"

enum { CELL = LONG_ONLY, FIT, WINDOW, COLOR_BY, LABELS, AXES, STEPS, STEP };

static const Option options[] = {
    {'f', "to", "FORMAT", "ascii, unicode, ansi, ppm, ppm-plain, svg, tiling, grid, list, corners"},
    {'o', "output", "FILE", "write to FILE; .ppm and .svg choose the format"},
    {CELL, "cell", "PX", "pixels a cell"},
    {FIT, "fit", "PX", "pixels on the longest side, averaging cells if need be"},
    {WINDOW, "window", "R,C,HxW", "draw only this part of the board"},
    {COLOR_BY, "color-by", "SCHEME", "distinct (the default), orientation or level"},
    {LABELS, "labels", NULL, "show the input's labels"},
    {AXES, "axes", NULL, "number the rows and columns"},
    {STEPS, "steps", "PACE", "a frame for each level or tile of the construction"},
    {STEP, "step", "N", "only frame N; frame 0 has no tile"},
    {0},
};

static const Tool tool = {
    "tile-render",
    "Usage: tile-render [options] [FILE...]\n"
    "Draws boards as text or pictures, with any faults marked, or converts them.\n",
    "  tile-gen 8 2 2 | tile-render\n"
    "  tile-gen 64 9 40 | tile-render --color-by level -o board.svg\n"
    "  tile-gen 256 100 37 | tile-render -f ppm | pnmtopng > board.png\n",
    options,
    reading_options,
};

static Reading reading;
static Drawing drawing;
static const char *output, *window;

static const Format *format_named(const char *name)
{
    static const Format *const formats[] = {
        &ascii_format, &unicode_format, &ansi_format, &ppm_format,  &plain_ppm_format,
        &svg_format,   &tiling_format,  &grid_format, &list_format, &corners_format,
    };
    const char *names[LENGTH(formats)];
    for (size_t i = 0; i < LENGTH(formats); i++)
        names[i] = formats[i]->name;
    return formats[CLI_CHOICE("--to", name, names)];
}

static void take_option(int key)
{
    static const char *const paces[] = {[BY_LEVEL] = "level", [BY_TILE] = "tile"};
    switch (key) {
    case 'f':
        drawing.format = format_named(optarg);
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
    case WINDOW:
        window = optarg;
        break;
    case COLOR_BY:
        drawing.scheme = scheme_named(optarg);
        break;
    case LABELS:
        drawing.labels = true;
        break;
    case AXES:
        drawing.axes = true;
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

static const Format *format_for(const char *path)
{
    static const char *const foreign[][2] = {
        {".png", "pnmtopng"},
        {".jpg", "pnmtojpeg"},
        {".jpeg", "pnmtojpeg"},
        {".gif", "pnmquant 256 | pamtogif"},
        {".bmp", "ppmtobmp"},
        {".tif", "pamtotiff"},
        {".tiff", "pamtotiff"},
        {".pdf", "pnmtops | ps2pdf - -"},
        {".webp", "pnmtopng | cwebp -o - -- -"},
    };
    const char *suffix = path && strrchr(path, '.') ? strrchr(path, '.') : "";
    for (size_t i = 0; i < LENGTH(foreign); i++)
        if (strcasecmp(suffix, foreign[i][0]) == 0)
            cli_fail("%s files are written with Netpbm: tile-render -f ppm | %s > %s", suffix,
                     foreign[i][1], path);
    return strcasecmp(suffix, ".ppm") == 0   ? &ppm_format
           : strcasecmp(suffix, ".svg") == 0 ? &svg_format
                                             : &ascii_format;
}

static void settle(void)
{
    const Format *by_name = format_for(output);
    const Format *format = drawing.format = drawing.format ? drawing.format : by_name;
    Error error;
    if (drawing.cell && drawing.fit)
        cli_fail("give --cell or --fit, not both");
    if ((drawing.labels || drawing.axes) && format->medium != TEXT && format->medium != VECTOR)
        cli_fail("--labels and --axes need -f ascii, unicode, ansi or svg");
    if (drawing.stepped && !drawing.one_step && format->holds_one)
        cli_fail("-f %s holds one frame; choose it with --step N, or use -f ppm", format->name);
    drawing.has_window = window;
    if (window && !parse_window(span_of(window), reading.options.base, &drawing.window, &error))
        cli_fail_on(NULL, &error);
    reading_settle(&reading);
    reading.options.hold = drawing.stepped ? HOLD_ALL : HOLD_GRIDS;
    reading.options.labels = drawing.labels || drawing.stepped;
    reading.options.patient = format->medium == CONVERSION;
    if (output)
        target_open(output);
    if (format->binary && isatty(STDOUT_FILENO))
        cli_fail(
            "-f ppm is binary and would garble the terminal; use -o FILE.ppm, a pipe, or -f ansi");
}

/*
 * A wrong board that could be drawn is status 0. One that was refused has set the
 * reader's error.
 */
static Status draw_and_warn(Reader *reader)
{
    draw_board(&drawing, reader);
    reading_warn(reader);
    return STATUS_YES;
}

static Status draw_path(const char *path)
{
    return reading_each_board(path, &reading.options, draw_and_warn, STATUS_YES);
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    for (int key; (key = cli_option(argc, argv)) != -1;)
        take_option(key);
    settle();
    int status = cli_finish((int)cli_each_file(argv + optind, draw_path));
    if (status == STATUS_YES)
        target_commit();
    return status;
}
