#include "where.h"

#include "cli/cli.h"
#include "cli/write/canonical.h"
#include "tile/base/memory.h"
#include "tile/parse.h"

/* A comparison is the set of outcomes that it accepts. */
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static const struct {
    const char *sign;
    unsigned accepts;
} comparisons[] = {
    {"=", EQUAL},   {"==", EQUAL},        {"!=", LESS | GREATER},  {"<", LESS},
    {">", GREATER}, {"<=", LESS | EQUAL}, {">=", GREATER | EQUAL},
};

typedef struct {
    Field field;
    unsigned accepts;
    uint64_t value;
} Test;

static Test *tests;
static size_t test_count, test_capacity;

static _Noreturn void refuse(const char *text, const char *why)
{
    Buffer fields = {0};
    for (Field field = 0; field < FIELDS; field++)
        buffer_printf(&fields, "%s%s", field ? ", " : "", field_names[field]);
    cli_fail("--where \"%s\": %s. A test is like 'seams=0', with = != < <= > or >=, and the fields "
             "are %s",
             text, why, buffer_string(&fields));
}

void where_add(const char *text)
{
    const char *sign = text + strcspn(text, "=!<>"), *after = sign + strspn(sign, "=!<>");
    Span name = span_trim((Span){text, (size_t)(sign - text)}), value = span_trim(span_of(after));
    Test test = {0};
    Error error;
    for (size_t i = 0; i < LENGTH(comparisons); i++)
        if (span_is((Span){sign, (size_t)(after - sign)}, comparisons[i].sign))
            test.accepts = comparisons[i].accepts;
    while (test.field < FIELDS && !span_is(name, field_names[test.field]))
        test.field++;
    if (!test.accepts)
        refuse(text, "it has no comparison");
    if (test.field == FIELDS || test.field == FILE_NAME)
        refuse(text, test.field == FIELDS ? "there is no such field" : "file is no number");
    if (test.field == RECURSIVE && !span_is(value, "yes") && !span_is(value, "no"))
        refuse(text, "recursive is yes or no");
    if (test.field == RECURSIVE)
        test.value = span_is(value, "yes");
    else if (!parse_number(value, "the value", 0, UINT64_MAX, &test.value, &error))
        refuse(text, error.text);
    tests = reserve(tests, &test_capacity, test_count + 1, sizeof *tests);
    tests[test_count++] = test;
}

bool where_holds(const uint64_t value[FIELDS])
{
    for (const Test *test = tests; test < tests + test_count; test++) {
        uint64_t found = value[test->field];
        unsigned outcome = found < test->value ? LESS : found > test->value ? GREATER : EQUAL;
        if (found == NO_VALUE || !(test->accepts & outcome))
            return false;
    }
    return true;
}

void where_write(Reader *reader)
{
    const Board *board = reader_board(reader);
    Replay replay = {0};
    Sweep *sweep = held_replay(reader_held(reader), &replay);
    Canonical canonical;
    canonical_begin(&canonical, (Original){reader, board, {board->at, board->size}}, cli_write);
    for (const Row *row; (row = sweep_next(sweep));)
        canonical_add_row(&canonical, row);
    canonical_end(&canonical, reader_error(reader));
    sweep_free(sweep);
}
