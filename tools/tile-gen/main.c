/* tile-gen: writes tilings of rectangles and regions. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/reading.h"
#include "cli/system.h"
#include "job.h"
#include "load.h"
#include "tile/base/memory.h"
#include "tile/parse.h"

enum { WINDOW = LONG_ONLY, FILL, SEED, TIME_LIMIT, BLANK, COUNT, ALL, RANDOM };

static const Option options[] = {
    {'f', "to", "FORMAT", "tiling (the default), numbers, classic or colors"},
    {OPTION_HOLE, "hole", "R,C", "where the hole is, or \"none\"; repeat it for several"},
    {OPTION_BASE, "base", "N", "count rows and columns from 0 (the default) or 1"},
    {WINDOW, "window", "R,C,HxW", "write only this part of the board"},
    {BLANK, "blank", NULL, "write the board with nothing covered"},
    {FILL, "fill", "FILE", "cover the \".\" cells of each board in FILE"},
    {OPTION_HOLE_MARK, "hole-mark", "TEXT", "what marks a hole in that file, in place of #"},
    {OPTION_EMPTY_MARK, "empty-mark", "TEXT", "what marks a cell to cover, in place of \".\""},
    {COUNT, "count", NULL, "print the exact number of tilings"},
    {ALL, "all", NULL, "write every tiling"},
    {RANDOM, "random", NULL, "write a random tiling"},
    {SEED, "seed", "N", "make --random repeatable"},
    {'n', "limit", "N", "how many boards --all or --random writes"},
    {TIME_LIMIT, "time-limit", "SECONDS", "give up a search after this long, with status 3"},
    {0},
};

static const Tool tool = {
    .name = "tile-gen",
    .usage = "Usage: tile-gen [options] SIZE [ROW COL]\n"
             "       tile-gen [options] --fill FILE\n"
             "       tile-gen [options]     (reads SIZE ROW COL until a SIZE of 0)\n"
             "Tiles a board with L-trominoes. SIZE is 8, 2^3 or 5x8; the hole is at 0,0 if one is "
             "needed.\n",
    .examples = "  tile-gen 8 2 2 | tile-render\n"
                "  tile-gen --window 2^40,2^40,8x16 2^60 5 7\n"
                "  tile-gen --count 12\n",
    .options = options,
    .shared_options = NULL,
};

static Job job;
static struct {
    const char *format, *window, *fill;
    Buffer other_options; /* than -f, for a message to repeat */
    bool seed;
    Reading reading;
    uint64_t drawings; /* boards of --fill that had no header */
} given;

static void take_mode(Mode mode)
{
    if (job.mode && job.mode != mode)
        cli_fail("give only one of --blank, --count, --all and --random");
    job.mode = mode;
}

static void take_option(int key)
{
    if (key != 'f')
        cli_quote_option(&given.other_options, key);
    switch (key) {
    case 'f':
        given.format = optarg;
        break;
    case OPTION_HOLE:
    case OPTION_BASE:
    case OPTION_HOLE_MARK:
    case OPTION_EMPTY_MARK:
        reading_option(&given.reading, key, optarg);
        job.base = given.reading.options.base;
        break;
    case WINDOW:
        given.window = optarg;
        break;
    case FILL:
        given.fill = optarg;
        break;
    case SEED:
        given.seed = true;
        job.random.state = cli_number("--seed", optarg, 0, UINT64_MAX);
        break;
    case 'n':
        job.limit = cli_number("--limit", optarg, 1, UINT64_MAX);
        break;
    case TIME_LIMIT:
        job.seconds = cli_seconds("--time-limit", optarg);
        break;
    default:
        take_mode((Mode)(MAKE_BLANK + key - BLANK));
    }
}

static void settle_format(char **operands)
{
    static const char *const of_tile_render[] = {"ascii", "unicode", "ansi", "ppm",    "ppm-plain",
                                                 "svg",   "grid",    "list", "corners"};
    for (size_t i = 0; i < LENGTH(of_tile_render); i++) {
        if (strcmp(given.format, of_tile_render[i]) != 0)
            continue;
        for (; *operands; operands++)
            buffer_quote(&given.other_options, *operands);
        cli_fail("%s is a format of tile-render: tile-gen%s | tile-render -f %s%s", given.format,
                 buffer_string(&given.other_options), given.format, job.base ? " --base 1" : "");
    }
    job.writer.format = format_named(given.format);
}

static void settle(int operands)
{
    Error error;
    if (given.fill && (operands || job.mode == MAKE_BLANK))
        cli_fail("--fill takes the board from its file, so leave out SIZE and --blank");
    if (!given.fill && (given.reading.options.hole_mark || given.reading.options.empty_mark))
        cli_fail("--hole-mark and --empty-mark go with --fill");
    if (given.reading.hole_count && !given.fill && operands != 1)
        cli_fail("--hole goes with --fill, or with a SIZE and no other operand");
    if (operands > 3)
        cli_fail("too many operands: they are SIZE ROW COL; see --help");
    if (given.window && (given.fill || job.mode > MAKE_BLANK))
        cli_fail("--window does not go with --fill, --count, --all or --random");
    if (given.seed && job.mode != MAKE_RANDOM)
        cli_fail("--seed goes with --random");
    if (job.limit && job.mode != MAKE_ALL && job.mode != MAKE_RANDOM)
        cli_fail("--limit goes with --all or --random");
    job.has_window = given.window;
    if (given.window && !parse_window(span_of(given.window), job.base, &job.window, &error))
        cli_fail_on(NULL, &error);
    if (!given.seed) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        job.random.state =
            ((uint64_t)now.tv_sec << 30) + (uint64_t)now.tv_nsec + ((uint64_t)getpid() << 44);
    }
}

static Machine this_machine(void)
{
    const char *asked = getenv("TILE_THREADS");
    long threads = asked ? strtol(asked, NULL, 10) : 0;
    return (Machine){threads > 0 ? (size_t)threads : system_cores(), system_memory()};
}

static Status report(const char *file, const Error *error)
{
    progress_clear();
    return error->status ? cli_report(file, error) : STATUS_YES;
}

/* Puts the size and the holes in given.reading, whether they come as operands or as --hole. */
static const Expected *settle_board(char **operands, int count)
{
    static Cell hole;
    Expected *board = &given.reading.options.expected;
    Error error;
    if (!parse_size(span_of(operands[0]), "SIZE", &board->size, &error))
        cli_fail_on(NULL, &error);
    if (count == 2 && parse_digits(span_of(operands[1]), &(uint64_t){0}))
        cli_fail("for a rectangle, write %sx%s; for a hole, give both ROW and COL", operands[0],
                 operands[1]);
    if (count == 2)
        reading_option(&given.reading, OPTION_HOLE, operands[1]);
    if (count == 3 && !(parse_row_col(span_of(operands[1]), span_of(operands[2]), "hole", job.base,
                                      &hole, &error) &&
                        check_hole(hole, board->size, job.base, &error)))
        cli_fail_on(NULL, &error);
    if (given.reading.hole_count) {
        reading_settle_holes(&given.reading, "hole");
    } else {
        board->holes = &hole;
        board->hole_count = count == 3 || board->size.rows % 3 * (board->size.cols % 3) % 3 == 1;
    }
    return board;
}

static Status serve_operands(char **operands, int count)
{
    const Expected *board = settle_board(operands, count);
    Error error = {0};
    if (board->hole_count > 1)
        job_rectangle_with_holes(&job, board, &error);
    else
        job_rectangle(&job, &(Request){board->size, board->hole_count, *board->holes}, &error);
    return report(NULL, &error);
}

/* Whether the line starts a board, as "tiling 4 4" or "#..." does, where a request should be. */
static bool starts_board(Span line)
{
    Span first = span_word(&line), second = span_word(&line);
    return (span_is(first, "tiling") && second.length && is_digit(*second.at)) ||
           (span_has(first, '.') && span_skip(first, 0, ".#") == first.length);
}

/* Lines of one size each make a bad request whose numbers rise, or that has no hole at all. */
static bool may_start_list_of_sizes(const Request *request)
{
    Cell hole = request->hole;
    return (!hole.row && !hole.col) ||
           (request->size.rows < hole.row + job.base && hole.row < hole.col);
}

/* Such a list makes bad requests three lines at a time. One message does for all of them. */
static void report_list_of_sizes(const Input *input, const Error *error)
{
    cli_warn("%s:%" PRIu64 ": %s; for a list of sizes, use xargs -n 1 tile-gen%s", input->name,
             error->line, error->text, buffer_string(&given.other_options));
}

static Status serve_requests(void)
{
    Input input;
    Words words = {.input = &input};
    Status worst = STATUS_YES;
    bool typed = isatty(STDIN_FILENO), may_be_sizes = !typed;
    for (input_open(&input, "-");;) {
        Request request;
        Error error;
        if (!words_on_line(&words) && !input_ready(&input, 0)) {
            cli_flush();
            fputs(typed ? "SIZE ROW COL (0 to stop): " : "", stderr);
            fflush(stderr);
        }
        if (words_left(&words) && starts_board(words.rest))
            cli_fail(
                "the input is a board, and not SIZE ROW COL; to cover it, use tile-gen%s --fill -",
                buffer_string(&given.other_options));
        if (!request_read(&words, job.base, &request, &error))
            break;
        may_be_sizes &=
            error.status && error.line < input.line && (worst || may_start_list_of_sizes(&request));
        if (!error.status && !job_rectangle(&job, &request, &error))
            error.line = input.line;
        if (!may_be_sizes)
            report(input.name, &error);
        else if (!worst)
            report_list_of_sizes(&input, &error);
        worst = MAX(worst, error.status);
    }
    report(input.name, &input.error);
    input_close(&input);
    return MAX(worst, input.error.status);
}

static Status serve_region(Reader *reader)
{
    Region region;
    Error error = {0};
    if (reader_findings(reader)->warning)
        cli_warn("%s: %s", reader_name(reader), reader_findings(reader)->warning);
    if (load_region(reader, &region, &error)) {
        if (!memchr(region.cells, FREE, region_spots(&region)))
            cli_warn(
                "%s: no cell is free, so there is nothing to cover (free is . or --empty-mark)",
                reader_name(reader));
        if (load_more_holes(&region, &given.reading.options.expected, &error))
            job_region(&job, &region, &error);
        error.line = reader_board(reader)->line;
        region_free(&region);
    }
    given.drawings += !reader_board(reader)->is_literal;
    return report(reader_name(reader), &error);
}

static Status serve_regions(const char *path)
{
    if (given.reading.hole_count)
        reading_settle_holes(&given.reading, "hole");
    cli_say_waiting(path, "a region of . and #");
    ReadOptions regions = load_options(&given.reading.options);
    Status worst = reading_each_board(path, &regions, serve_region, STATUS_NO);
    if (worst == STATUS_NO && given.drawings > 1)
        cli_warn("%s: empty lines part it into %" PRIu64 " boards; remove them if it is one", path,
                 given.drawings);
    return worst;
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    given.format = "tiling";
    for (int key; (key = cli_option(argc, argv)) != -1;)
        take_option(key);
    int count = argc - optind;
    settle_format(argv + optind);
    settle(count);
    if (job.mode == MAKE_COUNT)
        job.machine = this_machine();
    Status status = given.fill ? serve_regions(given.fill)
                    : count    ? serve_operands(argv + optind, count)
                               : serve_requests();
    return cli_finish((int)status);
}
