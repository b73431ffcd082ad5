#include "task.h"

#include "../template.h"
#include "tile/parse.h"

static void add_task(Tasks *tasks, Task task)
{
    tasks->at = reserve(tasks->at, &tasks->capacity, tasks->count + 1, sizeof task);
    tasks->at[tasks->count++] = task;
}

static bool read_number(Words *words, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number)
{
    Error *error = &words->input->error;
    if (!words_left(words))
        return !error->status && fail(error, 0, "the task ends before its %s", what);
    /* A template's own text may follow the digits directly, as in "(3,4)". */
    Span word = {words->rest.at, span_skip(words->rest, 0, "0123456789^")};
    if (word.length)
        words->rest = span_from(words->rest, word.length);
    return parse_number(word.length ? word : words_next(words, 0), what, least, most, number,
                        error);
}

static bool at_end(Words *words)
{
    Error *error = &words->input->error;
    Span word = words_next(words, 0);
    return !error->status &&
           (!word.length ||
            fail(error, 0, "\"%.*s\" follows the task; is --problem or --input right?",
                 SHOWN(word)));
}

bool tasks_read_classic(Tasks *tasks, Words *words)
{
    Error bad, *error = &words->input->error;
    for (Request request; request_read(words, 0, &request, &bad);) {
        if (bad.status)
            return fail(error, bad.line,
                        "%s; this task is read as SIZE ROW COL from 0, unless "
                        "--input or --problem says otherwise",
                        bad.text);
        add_task(tasks, (Task){request, .told = {true, {request.hole.row, request.hole.col}, 0}});
    }
    return !error->status && (tasks->count || fail(error, 0, "the file has no task, SIZE ROW COL"));
}

bool tasks_read_rectangles(Tasks *tasks, Words *words)
{
    uint64_t count = 0;
    if (!read_number(words, "count", 1, MAX_SIDE, &count))
        return false;
    for (Task task = {0}; count--; add_task(tasks, task))
        if (!read_number(words, "rows", 1, MAX_COLS, &task.request.size.rows) ||
            !read_number(words, "columns", 1, MAX_COLS, &task.request.size.cols))
            return false;
    return at_end(words);
}

/* The numbers of one task as they were written. The hole may come before the size. */
typedef struct {
    uint64_t side, row, col;
    bool upwards;
} Written;

static bool read_plain(Words *words, char plain)
{
    Error *error = &words->input->error;
    if (is_one_of(plain, " \t\n,;"))
        return true;
    if (!words_left(words))
        return !error->status &&
               fail(error, 0, "the task ends before the \"%c\" of --input", plain);
    if (*words->rest.at != plain)
        return fail(error, 0, "--input has \"%c\" where the task has \"%.*s\"", plain,
                    SHOWN(words->rest));
    words->rest = span_from(words->rest, 1);
    return true;
}

static bool read_side(Words *words, TemplateField field, Written *written)
{
    uint64_t number = 0;
    bool is_side = field == FIELD_SIDE;
    if (!read_number(words, is_side ? "side" : "k", is_side, is_side ? MAX_COLS : 24, &number))
        return false;
    uint64_t before = written->side;
    written->side = is_side ? number : (uint64_t)1 << number;
    return !before || before == written->side ||
           fail(&words->input->error, 0, "the task gives two different sides");
}

static bool read_fields(Words *words, Span text, Written *written)
{
    for (char plain; text.length;) {
        TemplateField field = template_next_of_input(&text, &plain);
        written->upwards =
            field & (FIELD_ROW | FIELD_ROW_UP) ? field == FIELD_ROW_UP : written->upwards;
        bool read = field & SIZE_FIELDS   ? read_side(words, field, written)
                    : field == FIELD_COL  ? read_number(words, "column", 0, MAX_SIDE, &written->col)
                    : field & HOLE_FIELDS ? read_number(words, "row", 0, MAX_SIDE, &written->row)
                                          : read_plain(words, plain);
        if (!read)
            return false;
    }
    return true;
}

static bool add_written(Tasks *tasks, Written written, const char *text, unsigned base,
                        Error *error)
{
    uint64_t side = written.side, row = written.row - base, col = written.col - base;
    Request request = {{side, side},
                       template_fields(text) & HOLE_FIELDS,
                       {written.upwards ? side - 1 - row : row, col}};
    if (request.has_hole && (row >= side || col >= side))
        return fail(error, 0, "the hole's %s, %" PRIu64 ", is not from %u to %" PRIu64,
                    row >= side ? "row" : "column", row >= side ? written.row : written.col, base,
                    side - 1 + base);
    add_task(tasks, (Task){request, template_told(text, request, base), !request.has_hole});
    return true;
}

static bool is_closing_zero(const Words *words)
{
    return *words->rest.at == '0' && (words->rest.length == 1 || !is_digit(words->rest.at[1]));
}

/* Whether a further task follows. Zeros end the file only where they cannot be a hole. */
static bool has_more(Words *words, Span text)
{
    TemplateField first = PLAIN_TEXT;
    while (text.length && !first)
        first = template_next(&text);
    while (first & SIZE_FIELDS && words_left(words) && is_closing_zero(words)) {
        words->rest = span_from(words->rest, 1);
        if (!words_left(words) || !is_closing_zero(words))
            return false;
    }
    return words_left(words);
}

bool tasks_read_template(Tasks *tasks, Words *words, const char *text, unsigned base, bool repeats)
{
    const char *counted = strstr(text, "{count}");
    Span each = span_of(counted ? counted + strlen("{count}") : text);
    Written common = {0};
    uint64_t count = 1;
    if (counted && !(read_fields(words, (Span){text, (size_t)(counted - text)}, &common) &&
                     read_number(words, "count", 1, MAX_SIDE, &count)))
        return false;
    if (count > 1 && !template_fields(each.at))
        return fail(&words->input->error, 0, "--input has no placeholder after {count} to repeat");
    do {
        Written written = common;
        if (!read_fields(words, each, &written) ||
            !add_written(tasks, written, text, base, &words->input->error))
            return false;
    } while (counted || !repeats ? tasks->count < count : has_more(words, each));
    return at_end(words);
}
