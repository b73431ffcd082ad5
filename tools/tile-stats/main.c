/* tile-stats: counts the tiles, holes and other features of each board. */
#include <unistd.h>

#include "cli/fields.h"
#include "cli/reading.h"
#include "tile/base/memory.h"
#include "where.h"

enum { JSON = LONG_ONLY, TSV, FIELD, WHERE };

static const Option options[] = {
    {JSON, "json", NULL, "print an object for each board"},
    {TSV, "tsv", NULL, "print a table with a row for each board"},
    {FIELD, "field", "NAME", "print only this value"},
    {WHERE, "where", "TEST", "write the boards that pass, such as 'seams=0' or 'blocks>4'"},
    {0},
};

static const Tool tool = {
    .name = "tile-stats",
    .usage =
        "Usage: tile-stats [options] [FILE...]\n"
        "Prints for each board: rows, cols, holes, uncovered, tiles, bad_pieces, nw, ne, sw, se,\n"
        "blocks, seams, recursive, file, board, hole_row and hole_col.\n",
    .examples = "  tile-gen 8 2 2 | tile-stats\n"
                "  tile-gen --all 6 | tile-stats --field seams | sort -n | uniq -c\n"
                "  tile-gen --all 6 | tile-stats --where seams=0 | tile-render\n",
    .options = options,
    .shared_options = reading_options,
};

typedef struct {
    const char *between_boards, *start, *before_name, *after_name, *between_fields, *end;
} Notation;

static const Notation as_lines = {.between_boards = "\n",
                                  .start = "",
                                  .before_name = "",
                                  .after_name = "\t",
                                  .between_fields = "\n",
                                  .end = "\n"};
static const Notation as_json = {.between_boards = "",
                                 .start = "{",
                                 .before_name = "\"",
                                 .after_name = "\":",
                                 .between_fields = ",",
                                 .end = "}\n"};
static const Notation as_values = {.between_boards = "",
                                   .start = "",
                                   .before_name = NULL,
                                   .after_name = NULL,
                                   .between_fields = "\t",
                                   .end = "\n"};

static Reading reading;
static const Notation *notation = &as_lines;
static int chosen; /* the option that says what to write, if any */
static bool any_passed;
static Field first_field, last_field = FIELDS - 1;

static void add_value(Buffer *text, Field field, const char *file, uint64_t value)
{
    bool is_json = notation == &as_json;
    if (field == FILE_NAME && is_json)
        json_string(text, file);
    else if (field == FILE_NAME)
        tsv_file(text, file);
    else if (field == RECURSIVE && is_json)
        json_string(text, value ? "yes" : "no");
    else if (field == RECURSIVE)
        buffer_put(text, value ? "yes" : "no");
    else if (value != NO_VALUE)
        buffer_number(text, value);
    else if (is_json)
        buffer_put(text, "null");
}

static void print_board(const char *file, const uint64_t value[FIELDS])
{
    static Buffer text;
    bool any_before = text.length;
    text.length = 0;
    buffer_put(&text, any_before ? notation->between_boards : "");
    buffer_put(&text, notation->start);
    for (Field field = first_field; field <= last_field; field++) {
        if (notation->before_name) {
            buffer_put(&text, notation->before_name);
            buffer_put(&text, field_names[field]);
            buffer_put(&text, notation->after_name);
        }
        add_value(&text, field, file, value[field]);
        buffer_put(&text, field < last_field ? notation->between_fields : notation->end);
    }
    cli_write(text.at, text.length);
}

static Status count_board(Reader *reader)
{
    uint64_t value[FIELDS] = {0};
    stats_of_board(reader, value);
    if (reader_error(reader)->status)
        return STATUS_YES; /* the error has the status */
    if (chosen != WHERE) {
        print_board(reader_name(reader), value);
    } else if (where_holds(value)) {
        any_passed = true;
        where_write(reader);
    }
    return reading_warn(reader);
}

static Status count_path(const char *path)
{
    return reading_each_board(path, &reading.options, count_board, STATUS_NO);
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    for (int key; (key = cli_option(argc, argv)) != -1;) {
        if (key != JSON && key != TSV && key != FIELD && key != WHERE) {
            reading_option(&reading, key, optarg);
            continue;
        }
        if (chosen == FIELD && key == FIELD)
            cli_fail(
                "--field takes one name; for several, use --tsv and pick them with cut or awk");
        if (chosen && chosen != key)
            cli_fail("give only one of --json, --tsv, --field and --where");
        chosen = key;
        notation = key == JSON ? &as_json : &as_values;
        if (key == FIELD)
            first_field = last_field = (Field)CLI_CHOICE("--field", optarg, field_names);
        if (key == WHERE)
            where_add(optarg);
    }
    reading_settle(&reading);
    reading.options.hold = chosen == WHERE ? HOLD_ALL : HOLD_NONE;
    for (Field field = 0; chosen == TSV && field < FIELDS; field++)
        printf("%s%c", field_names[field], field < last_field ? '\t' : '\n');
    Status status = cli_each_file(argv + optind, count_path);
    return cli_finish((int)MAX(status, chosen == WHERE && !any_passed ? STATUS_NO : STATUS_YES));
}
