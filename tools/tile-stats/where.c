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
} Condition;

static Condition *conditions;
static size_t condition_count, condition_capacity;

static _Noreturn void refuse(const char *text, const char *why)
{
    Buffer fields = {0};
    for (Field field = 0; field < FIELDS; field++)
        if (field != FILE_NAME)
            buffer_printf(&fields, "%s%s", field ? ", " : "", field_names[field]);
    cli_fail("--where \"%s\": %s. A test is like 'seams=0', with = != < <= > or >=, and the fields "
             "are %s",
             text, why, buffer_string(&fields));
}

void where_add(const char *text)
{
    const char *sign = text + strcspn(text, "=!<>"), *after = sign + strspn(sign, "=!<>");
    Span name = span_trim((Span){text, (size_t)(sign - text)}), value = span_trim(span_of(after));
    Condition condition = {0};
    Error error;
    for (size_t i = 0; i < LENGTH(comparisons); i++)
        if (span_is((Span){sign, (size_t)(after - sign)}, comparisons[i].sign))
            condition.accepts = comparisons[i].accepts;
    while (condition.field < FIELDS && !span_is(name, field_names[condition.field]))
        condition.field++;
    if (!condition.accepts)
        refuse(text, "it has no comparison");
    if (condition.field == FIELDS || condition.field == FILE_NAME)
        refuse(text, condition.field == FIELDS ? "there is no such field" : "file is no number");
    if (condition.field == RECURSIVE && !span_is(value, "yes") && !span_is(value, "no"))
        refuse(text, "recursive is yes or no");
    if (condition.field == RECURSIVE)
        condition.value = span_is(value, "yes");
    else if (!parse_number(value, "the value", 0, UINT64_MAX, &condition.value, &error))
        refuse(text, error.text);
    conditions = reserve(conditions, &condition_capacity, condition_count + 1, sizeof *conditions);
    conditions[condition_count++] = condition;
}

bool where_holds(const uint64_t value[FIELDS])
{
    for (const Condition *condition = conditions; condition < conditions + condition_count;
         condition++) {
        uint64_t found = value[condition->field];
        unsigned outcome = found < condition->value   ? LESS
                           : found > condition->value ? GREATER
                                                      : EQUAL;
        if (found == NO_VALUE || !(condition->accepts & outcome))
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
